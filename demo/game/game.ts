import { circle, contact, rect, sweep, type Vec, World } from 'hitmask';
import { between } from '../common/numbers.js';
import { STAGE } from '../common/stage.js';
import * as artwork from './artwork.js';
import type { Sprite } from './picture.js';
import { type Controls, Robot } from './robot.js';
import { Sparks } from './sparks.js';
import { BEDROCK, groundAt, Terrain } from './terrain.js';
import { addSprite, BULLET, CRYSTAL, GROUND, METEOR, type Motion, ROBOT, still, type Thing } from './things.js';

export const CRYSTAL_SPOTS = [
  [190, groundAt(190) - 16],
  [330, 140],
  [650, 120],
  [760, groundAt(760) - 16],
  [220, 400],
  [420, 450],
  [570, 380],
  [720, 455],
];
const WALLS = [
  rect(0, BEDROCK, STAGE.width, 100),
  rect(-100, -STAGE.height, 100, 2 * STAGE.height),
  rect(STAGE.width, -STAGE.height, 100, 2 * STAGE.height),
];
const BULLET_SHAPE = circle(0, 0, 2);
const BULLET_SPEED = 16;
const BULLET_CRATER = 17;
const LEAST_RADIUS_TO_SPLIT = 20;
const STEPS_TO_RELOAD = 15;
const STEPS_OF_SAFETY = 100;

export class Game {
  readonly world = new World<Motion>();
  readonly terrain = new Terrain();
  readonly sparks = new Sparks();
  /** The bullets, meteors and crystals. */
  readonly things = new Set<Thing>();
  readonly robot: Robot;
  steps = 0;
  shields = 3;
  crystals = 0;
  meteorsShot = 0;
  safeUntil = 0;
  #nextShot = 0;
  #nextMeteor = 30;

  constructor() {
    for (const shape of [this.terrain.mask, ...WALLS])
      this.world.add(shape, { isStatic: true, category: GROUND, data: still() });
    this.robot = new Robot(this.world);
    for (const [x, y] of CRYSTAL_SPOTS) {
      const options = { x, y, category: CRYSTAL, collidesWith: ROBOT };
      this.things.add(addSprite(this.world, artwork.CRYSTAL, { ...still(), spin: between(0.015, 0.03) }, options));
    }
  }

  get outcome(): 'won' | 'lost' | undefined {
    if (this.crystals === CRYSTAL_SPOTS.length) return 'won';
    return this.shields === 0 ? 'lost' : undefined;
  }

  step(controls: Controls): void {
    this.sparks.step();
    if (this.outcome) return;
    this.steps++;
    this.robot.step(controls);
    for (const thing of this.things) this.#drift(thing);
    const wantsToFire = controls.target ?? (controls.held.has('fire') || controls.held.has('dig'));
    if (wantsToFire && this.steps >= this.#nextShot) this.#fire();
    if (this.steps >= this.#nextMeteor) this.#dropMeteor();
    // The loop skips the pairs of a body that it has removed, so a bullet hits only one thing.
    for (const [a, b] of this.world.detect().entered) {
      if (a.category < b.category) this.#meet(a, b);
      else this.#meet(b, a);
    }
  }

  dispose(): void {
    this.world.dispose();
    this.terrain.mask.dispose();
  }

  #drift(thing: Thing): void {
    const { velocity, spin } = thing.data;
    thing.x += velocity.x;
    thing.y += velocity.y;
    thing.rotation += spin;
    if (thing.category === METEOR) this.sparks.burst(thing, '#ff9a56', 1, 1);
    if (thing.y < -100) this.#remove(thing);
  }

  #fire(): void {
    const { aim, body } = this.robot;
    const velocity = { x: BULLET_SPEED * Math.cos(aim), y: BULLET_SPEED * Math.sin(aim) };
    const options = { isFast: true, isTrigger: true, category: BULLET, collidesWith: GROUND | METEOR };
    this.things.add(this.world.add(BULLET_SHAPE, { ...options, x: body.x, y: body.y, data: { velocity, spin: 0 } }));
    this.#nextShot = this.steps + STEPS_TO_RELOAD;
  }

  /** Meteors come ever more often, and a third of them are aimed at the robot. */
  #dropMeteor(): void {
    const sprite = artwork.METEORS[Math.floor(between(0, artwork.METEORS.length))];
    const [x, y, speed] = [between(40, STAGE.width - 40), -40, between(1.3, 2.2)];
    const goal = Math.random() < 1 / 3 ? this.robot.body : { x: between(0, STAGE.width), y: BEDROCK };
    const heading = Math.atan2(Math.max(goal.y - y, 200), goal.x - x);
    this.#addMeteor(sprite, { x, y }, heading, speed);
    this.#nextMeteor = this.steps + Math.max(28, 70 - this.steps / 90);
  }

  #addMeteor(sprite: Sprite, { x, y }: Vec, heading: number, speed: number): void {
    const motion = {
      velocity: { x: speed * Math.cos(heading), y: speed * Math.sin(heading) },
      spin: between(-0.06, 0.06),
    };
    const options = { x, y, category: METEOR, collidesWith: GROUND | ROBOT | BULLET };
    this.things.add(addSprite(this.world, sprite, motion, options));
  }

  #split(meteor: Thing): void {
    const heading = Math.atan2(meteor.data.velocity.y, meteor.data.velocity.x);
    for (const turn of [-0.3, 0, 0.3]) this.#addMeteor(artwork.METEORS[0], meteor, heading + turn, between(2.2, 3));
  }

  /** Handles a new collision. `a` must have the lower category. */
  #meet(a: Thing, b: Thing): void {
    switch (a.category | b.category) {
      case GROUND | BULLET:
        this.#blast(b, impactOf(b, a), BULLET_CRATER);
        break;
      case GROUND | METEOR:
        this.#blast(b, contact(a, b)?.point ?? b, 1.1 * b.pivotX);
        break;
      case BULLET | METEOR:
        this.meteorsShot++;
        this.#remove(a);
        this.#shatter(b, '#ffc46c');
        if (b.pivotX >= LEAST_RADIUS_TO_SPLIT) this.#split(b);
        break;
      case ROBOT | METEOR:
        this.#shatter(b, '#ff5c8a');
        if (this.steps < this.safeUntil) break;
        this.shields--;
        this.safeUntil = this.steps + STEPS_OF_SAFETY;
        break;
      case ROBOT | CRYSTAL:
        this.crystals++;
        this.#shatter(b, '#8beeff');
    }
  }

  #blast(thing: Thing, at: Vec, radius: number): void {
    this.terrain.dig(at, radius);
    this.sparks.burst(at, '#e0a57c', radius, radius / 8);
    this.#remove(thing);
  }

  #shatter(thing: Thing, color: string): void {
    this.sparks.burst(thing, color, 40, 3);
    this.#remove(thing);
  }

  #remove(thing: Thing): void {
    this.things.delete(thing);
    this.world.remove(thing);
  }
}

/**
 * Finds the point of impact. A bullet may be past its target when the hit is reported, so this retraces its last step.
 */
function impactOf({ shape, x, y, data: { velocity } }: Thing, target: Thing): Vec {
  const before = { shape, x: x - velocity.x, y: y - velocity.y };
  return sweep(before, { dx: velocity.x, dy: velocity.y }, target)?.point ?? { x, y };
}
