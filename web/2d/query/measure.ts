import { checkBoolean, checkOptions } from '../../runtime/check.js';
import { call, views } from '../channel.js';
import { checkPoint } from '../check.js';
import * as core from '../core.generated.js';
import { regionFrom } from '../messages.js';
import { stageOne, stageTwo } from '../shape/operands.js';
import type { Placed, Rect } from '../types.js';

/** @internal */
export function measureArea(caller: string, name: string, shape: unknown): number {
  stageOne(caller, name, shape);
  call(caller, () => core.measureArea());
  return views().reply[0];
}

/**
 * The shape's area, in square units.
 * @example
 * area({ shape: ship, scaleX: 2 }); // twice ship.count()
 */
export function area(a: Placed): number {
  return measureArea('area', 'a', a);
}

/**
 * The area that two shapes share, in square units.
 * @example
 * const submerged = overlapArea(boat, water) / area(boat);
 */
export function overlapArea(a: Placed, b: Placed): number {
  stageTwo('overlapArea', a, b);
  call('overlapArea', () => core.measureOverlap());
  return views().reply[0];
}

/**
 * Whether the point is in the shape. The boundary counts, as in `ctx.isPointInPath`.
 * @example
 * const clicked = sprites.findLast((sprite) => contains(sprite, event.offsetX, event.offsetY));
 */
export function contains(a: Placed, x: number, y: number): boolean {
  checkPoint('contains', x, y);
  stageOne('contains', 'a', a);
  return call('contains', () => core.containsPoint(x, y)) === 1;
}

/**
 * The smallest axis-aligned rect around the shape, or null if it is empty. With `fast`, the rect around the transformed
 * corners of the shape's local bounding box, which may be larger.
 * @example
 * const box = bounds({ shape: ship, x, y, rotation });
 * if (box) ctx.strokeRect(box.x, box.y, box.width, box.height);
 */
export function bounds(a: Placed, options?: { fast?: boolean | undefined }): Rect | null {
  const { fast = false } = checkOptions('bounds', options);
  const isFast = checkBoolean('bounds', 'fast', fast);
  stageOne('bounds', 'a', a);
  if (call('bounds', () => core.findBounds(isFast)) === 0) return null;
  const { x, y, width, height } = regionFrom(views().reply);
  return { kind: 'rect', x, y, width, height, rotation: 0 };
}

/**
 * Whether no point of b is outside a. The boundary counts as inside.
 * @example
 * covers(rect(0, 0, 100, 50), circle(25, 25, 25)); // true
 */
export function covers(a: Placed, b: Placed): boolean {
  stageTwo('covers', a, b);
  return call('covers', core.operandCovers) === 1;
}
