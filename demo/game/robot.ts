import { type MoveResult, rect, type Vec, type World } from 'hitmask';
import { groundAt } from './terrain.js';
import { CRYSTAL, GROUND, METEOR, type Motion, ROBOT, still, type Thing } from './things.js';

export type Action = 'left' | 'right' | 'fly' | 'dig' | 'fire';

export interface Controls {
  held: Set<Action>;
  /** Where a pointer is held down. */
  target?: Vec;
}

const START_X = 50;
const WALKING_SPEED = 2;
const STEP_HEIGHT = 6;
const GRAVITY = 0.22;
const THRUST = 0.6;
const [FASTEST_CLIMB, FASTEST_FALL] = [3.4, 8];
/** Enough to reach the highest crystal from the bedrock, so that no amount of digging spoils a game. */
const STEPS_OF_FUEL = 110;
const GUN_RANGE = 140;

export class Robot {
  readonly body: Thing;
  facing = 1;
  aim = 0;
  /** From 0 to 1. */
  fuel = 1;
  isFlying = false;

  constructor(private readonly world: World<Motion>) {
    const options = { x: START_X, category: ROBOT, collidesWith: METEOR | CRYSTAL | GROUND, data: still() };
    this.body = world.add(rect(-7, -11, 14, 22), { ...options, y: groundAt(START_X) - 40 });
    world.move(this.body, 0, 80);
  }

  step(controls: Controls): void {
    const { held } = controls;
    const { velocity } = this.body.data;
    const way = Number(held.has('right')) - Number(held.has('left'));
    this.facing = way || this.facing;
    this.isFlying = held.has('fly') && this.fuel > 0;
    if (this.isFlying) this.fuel = Math.max(0, this.fuel - 1 / STEPS_OF_FUEL);
    velocity.x = way * WALKING_SPEED;
    velocity.y = Math.min(velocity.y + GRAVITY, FASTEST_FALL);
    if (this.isFlying) velocity.y = Math.max(Math.min(velocity.y, 0) - THRUST, -FASTEST_CLIMB);

    const move = this.world.move(this.body, velocity.x, velocity.y, {
      stepHeight: STEP_HEIGHT,
      collidesWith: GROUND,
    });
    const { hits } = move;
    if (hits.some(({ normal }) => normal.y > 0.5)) velocity.y = Math.max(velocity.y, 0);
    if (velocity.y > 0 && hits.some(({ normal }) => normal.y < -0.5)) {
      // A downward velocity keeps the robot on the ground as it walks downhill.
      velocity.y = WALKING_SPEED;
      this.fuel = Math.min(1, this.fuel + 3 / STEPS_OF_FUEL);
    }
    this.aim = this.#chooseAim(controls, way, move);
  }

  /** It aims at the very rock that holds the robot, since a shot from its middle would pass a speck at its corner. */
  #chooseAim({ held, target }: Controls, way: number, { ground, wall, ceiling }: MoveResult<Motion>): number {
    const { x, y } = this.body;
    const toward = (at: Vec | undefined): number | undefined => at && Math.atan2(at.y - y, at.x - x);
    if (held.has('dig')) return toward(target ?? (way === 0 ? ground : wall)?.point) ?? Math.atan2(1, way);
    const threat = this.world.nearest(x, y, { maxDistance: GUN_RANGE, collidesWith: METEOR })?.body;
    return toward(target ?? threat ?? (wall ?? ceiling)?.point) ?? Math.atan2(0, this.facing);
  }
}
