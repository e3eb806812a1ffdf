import type { Vec } from 'hitmask';
import type { Context } from '../common/dom.js';
import { between } from '../common/numbers.js';
import { fillDisc } from '../common/paint.js';

interface Spark extends Vec {
  velocity: Vec;
  color: string;
  /** Falls from 1 to 0. */
  life: number;
}

/** Particles that are only for show, and collide with nothing. */
export class Sparks {
  #all: Spark[] = [];

  burst({ x, y }: Vec, color: string, count: number, fastest: number): void {
    for (let i = 0; i < count; i++) {
      const [angle, speed] = [between(0, 2 * Math.PI), between(0, fastest)];
      const velocity = { x: speed * Math.cos(angle), y: speed * Math.sin(angle) };
      this.#all.push({ x, y, velocity, color, life: between(0.6, 1) });
    }
  }

  step(): void {
    for (const spark of this.#all) {
      spark.x += spark.velocity.x;
      spark.y += spark.velocity.y;
      spark.velocity.y += 0.04;
      spark.life -= 0.025;
    }
    this.#all = this.#all.filter(({ life }) => life > 0);
  }

  paint(ctx: Context): void {
    for (const { x, y, color, life } of this.#all) {
      ctx.globalAlpha = life;
      fillDisc(ctx, x, y, 0.5 + 2 * life, color);
    }
    ctx.globalAlpha = 1;
  }
}
