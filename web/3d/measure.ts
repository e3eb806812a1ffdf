import { call, views } from './instance.js';
import { stageOne } from './operands.js';
import type { Placed, Vec3Like } from './types.js';
import { checkVec } from './vectors.js';

/**
 * The shape's volume. A surface has none.
 * @example
 * volume({ shape: crate, scale: 2 }); // 64
 */
export function volume(a: Placed): number {
  stageOne('volume', 'a', a);
  call('volume', (core) => core.measureVolume());
  return views().results[0];
}

/**
 * Whether the point is in the shape. The boundary counts.
 * @example
 * contains(crate, [1, 0, 0]); // true
 */
export function contains(a: Placed, point: Vec3Like): boolean {
  const { x, y, z } = checkVec('contains', 'point', point);
  stageOne('contains', 'a', a);
  return call('contains', (core) => core.containsPoint(x, y, z)) === 1;
}
