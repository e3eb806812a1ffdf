import { checkPositive } from '../../runtime/check.js';
import { call, views } from '../channel.js';
import { checkPoint } from '../check.js';
import * as core from '../core.generated.js';
import { vecAt } from '../messages.js';
import { stageOne } from '../shape/operands.js';
import type { Placed, Vec } from '../types.js';

/**
 * The way out of the shape at a point: its outline's normal, averaged within the radius. On a staircase of pixels, that
 * is the normal of the slope. Null if no outline is that near.
 * @example
 * const hit = raycast(terrain, { origin: gun, direction: { x: 1, y: 1 } });
 * const normal = hit && (normalAt(terrain, hit.point.x, hit.point.y) ?? hit.normal);
 */
export function normalAt(a: Placed, x: number, y: number, radius = 4): Vec | null {
  const caller = 'normalAt';
  checkPoint(caller, x, y);
  checkPositive(caller, 'radius', radius);
  stageOne(caller, 'a', a);
  return call(caller, core.findNormal, x, y, radius) === 0 ? null : vecAt(views().reply, 0);
}
