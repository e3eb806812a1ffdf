import type { Body, BodyOptions, Vec, World } from 'hitmask';
import type { Sprite } from './picture.js';

/** Categories, one bit each. */
export const [GROUND, ROBOT, BULLET, METEOR, CRYSTAL] = [1, 2, 4, 8, 16];

/** What the game keeps on a body. Speeds are per step, and there are 60 steps to a second. */
export interface Motion {
  velocity: Vec;
  spin: number;
  sprite?: Sprite;
}

export type Thing = Body<Motion>;

export const still = (): Motion => ({ velocity: { x: 0, y: 0 }, spin: 0 });

/** A trigger that turns about the middle of its sprite. */
export function addSprite(world: World<Motion>, sprite: Sprite, motion: Motion, options: BodyOptions<Motion>): Thing {
  const middle = sprite.size / 2;
  return world.add(sprite.mask, {
    ...options,
    pivotX: middle,
    pivotY: middle,
    isTrigger: true,
    data: { ...motion, sprite },
  });
}
