import { checkBetween, checkOptions, checkPositive, checkWhole } from '../../runtime/check.js';
import { call, takeList } from '../channel.js';
import * as core from '../core.generated.js';
import { buildCompound, Compound } from '../shape/compound.js';
import { stageOne } from '../shape/operands.js';
import type { Rect } from '../types.js';
import { type FitSource, hullsFrom, shapeFrom, solidOf } from './source.js';

// Fits that use the source's interior, and not only its convex hull. Each returns null for an empty source.

function listOf(caller: string, source: FitSource, job: () => number): Float64Array {
  stageOne(caller, 'source', solidOf(caller, source));
  return takeList(call(caller, job));
}

/**
 * Up to `maxParts` convex polygons, by default 8, that together enclose the source. They are the compound's `children`.
 * @example
 * const hitbox = fitConvexParts(shipMask, { maxParts: 3 });
 */
export function fitConvexParts(source: FitSource, options?: { maxParts?: number | undefined }): Compound | null {
  const caller = 'fitConvexParts';
  const { maxParts = 8 } = checkOptions(caller, options);
  const partLimit = checkWhole(caller, 'maxParts', maxParts, 1, 4096);
  const parts = hullsFrom(listOf(caller, source, () => core.listConvexParts(partLimit)));
  return parts.length > 0 ? new Compound(buildCompound(caller, 'the parts', parts)) : null;
}

/**
 * A rect shrunk to hold `coverage` of the source's area, by default 0.8. Thin limbs are the first to go.
 * @example
 * const forgiving = fitHitbox(shipMask, { coverage: 0.7 });
 */
export function fitHitbox(source: FitSource, options?: { coverage?: number | undefined }): Rect | null {
  const caller = 'fitHitbox';
  const { coverage = 0.8 } = checkOptions(caller, options);
  const share = checkPositive(caller, 'coverage', checkBetween(caller, 'coverage', coverage, 0, 1));
  return shapeFrom(listOf(caller, source, () => core.listHitbox(share))) as Rect | null;
}

/**
 * The rect of a standing sprite's lowest part, for scenes drawn in perspective. `height` is in units, and by default a
 * quarter of the source's.
 * @example
 * const feet = fitFootprint(shipMask, { height: 6 });
 */
export function fitFootprint(source: FitSource, options?: { height?: number | undefined }): Rect | null {
  const caller = 'fitFootprint';
  const { height } = checkOptions(caller, options);
  const units = height === undefined ? 0 : checkPositive(caller, 'height', height);
  return shapeFrom(listOf(caller, source, () => core.listFootprint(units))) as Rect | null;
}
