import type { MoveOptions, MoveResult, Placed } from 'hitmask';
import { makeLevel, type Part, START } from './level.js';

export type Action = 'left' | 'right' | 'jump' | 'drop';

const [SPEED, GRAVITY, JUMP] = [2.5, 0.45, 8];

export class Game {
  readonly level = makeLevel();
  readonly walker;
  lastMove: MoveResult<Part> | undefined;
  timesCrushed = 0;
  hasWon = false;
  private fall = 0;
  private steps = 0;

  constructor(shape: Placed) {
    this.walker = this.level.world.add(shape, { ...START, data: { name: 'walker', tint: 'accent' } });
  }

  reshape(shape: Placed): void {
    this.walker.shape = shape;
    if (this.level.world.separate(this.walker).isStuck) this.walker.teleport(START);
  }

  step(asked: Set<Action>, gait: MoveOptions<Part>): void {
    const { walker } = this;
    const { world, platforms, flag } = this.level;
    this.steps++;
    for (const platform of platforms) {
      const [{ body }, { x, y, rotation = 0 }] = [platform, platform.poseAt(this.steps)];
      const { crushed } = world.push(body, x - body.x, y - body.y, { rotation: rotation - body.rotation });
      if (!crushed.includes(walker)) continue;
      this.timesCrushed++;
      walker.teleport(START);
    }

    this.fall = this.lastMove?.ground && asked.has('jump') ? -JUMP : this.fall + GRAVITY;
    const speed = SPEED * (Number(asked.has('right')) - Number(asked.has('left')));
    this.lastMove = world.move(walker, speed, this.fall, { ...gait, dropThrough: asked.has('drop') });
    if (this.lastMove.ground ?? this.lastMove.ceiling) this.fall = 0;
    this.hasWon ||= world.query(walker).includes(flag);
  }
}
