import { call, views } from '../channel.js';
import * as core from '../core.generated.js';
import { stageOne } from '../shape/operands.js';
import { checkVec } from '../shape/vectors.js';
import type { Placed, Vec3Like } from '../types.js';

/** @internal */
export function measureVolume(caller: string, name: string, shape: unknown): number {
  stageOne(caller, name, shape);
  call(caller, () => core.measureVolume());
  return views().reply[0];
}

/**
 * The shape's volume. A surface has none.
 * @example
 * volume({ shape: box([0, 0, 0], [1, 1, 1]), scale: 2 }); // 8
 */
export function volume(a: Placed): number {
  return measureVolume('volume', 'a', a);
}

/**
 * Whether the point is in the shape. The boundary counts.
 * @example
 * contains(box([0, 0, 0], [1, 1, 1]), [1, 0, 0]); // true
 */
export function contains(a: Placed, point: Vec3Like): boolean {
  const { x, y, z } = checkVec('contains', 'point', point);
  stageOne('contains', 'a', a);
  return call('contains', () => core.containsPoint(x, y, z)) === 1;
}
