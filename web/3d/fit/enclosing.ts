import { checkBoolean, checkMethod, checkOptions, isPoints, wrongType, wrongValue } from '../../runtime/check.js';
import { takeFit } from '../../shared/fit/listing.js';
import { rankFits } from '../../shared/fit/ranking.js';
import { convexFrom } from '../query/convex.js';
import { runtime } from '../instance.js';
import { BOX, SPHERE } from '../shape/kinds.js';
import { measureVolume } from '../query/measure.js';
import { STAND_IN, stageOne } from '../shape/operands.js';
import type { Box, Capsule, Convex, Placed, Points, Sphere } from '../types.js';
import { quaternionAt, readPoints, vecAt } from '../shape/vectors.js';

// Each gives null for an empty source.

/**
 * What a bounding shape is fitted to.
 * @example
 * const sources: FitSource[] = [robot, [[0, 0, 0], [1, 2, 3]]];
 */
export type FitSource = Placed | Points;

/** In the order of Fit in cpp/wasm/3d/fits.cpp. */
const FITS = ['box', 'fast-box', 'calipers', 'pca', 'welzl', 'centroid', 'capsule', 'hull', 'dop'] as const;
const BOX_METHODS = ['calipers', 'pca'] as const;
const SPHERE_METHODS = ['welzl', 'centroid'] as const;
const CANDIDATES = ['sphere', 'box', 'oriented-box', 'capsule'] as const;
const CANDIDATE_FITS = ['welzl', 'box', 'calipers', 'capsule'] as const;

/**
 * One shape that `fitBest` tried.
 * @example
 * const runnerUp: FitCandidate | undefined = fitBest(robot)?.candidates[1];
 */
export interface FitCandidate {
  name: (typeof CANDIDATES)[number];
  shape: Sphere | Box | Capsule;
  volume: number;
  /** The source's volume over this one's. 1 if neither has any. */
  fill: number;
}

/**
 * The candidate with the least volume.
 * @example
 * const best: BestFit | null = fitBest(robot);
 */
export interface BestFit extends FitCandidate {
  /** All that were tried, the least in volume first. */
  candidates: FitCandidate[];
}

function listFit(caller: string, source: unknown, fit: (typeof FITS)[number], k = 0): Float64Array {
  const numbers = isPoints(source) ? readPoints(caller, 'source', source) : undefined;
  if (!numbers) stageOne(caller, 'source', source);
  return takeFit(runtime, caller, FITS.indexOf(fit), numbers, k);
}

/** @internal From a kind and its numbers. */
export function shapeFrom(list: Float64Array, at = 0): Sphere | Box | Capsule | null {
  if (list.length === 0) return null;
  const [first, second] = [vecAt(list, at + 1), vecAt(list, at + 4)];
  if (list[at] === SPHERE) return { kind: 'sphere', center: first, radius: list[at + 4] };
  if (list[at] === BOX) return { kind: 'box', min: first, max: second, quaternion: quaternionAt(list, at + 7) };
  return { kind: 'capsule', p: first, q: second, radius: list[at + 7] };
}

function checkBoxFit(caller: string, options: unknown): 'box' | 'fast-box' {
  const { fast = false } = checkOptions(caller, options);
  return checkBoolean(caller, 'fast', fast) ? 'fast-box' : 'box';
}

/**
 * The smallest axis-aligned box around the shape, or null if it is empty. With `fast`, the box around the turned
 * corners of the shape's own box, which may be larger.
 * @example
 * const top = bounds(player)?.max.y;
 */
export function bounds(a: Placed, options?: { fast?: boolean | undefined }): Box | null {
  const fit = checkBoxFit('bounds', options);
  stageOne('bounds', 'a', a);
  return shapeFrom(takeFit(runtime, 'bounds', FITS.indexOf(fit))) as Box | null;
}

/**
 * The same as `bounds`, for points too.
 * @example
 * fitBox([[0, 0, 0], [1, 2, 3]]);
 */
export function fitBox(source: FitSource, options?: { fast?: boolean | undefined }): Box | null {
  return shapeFrom(listFit('fitBox', source, checkBoxFit('fitBox', options))) as Box | null;
}

/**
 * A small turned box around the source: by rotating calipers about many axes, or with 'pca', along the principal axes
 * of its vertices.
 * @example
 * const hitbox = fitOrientedBox(wedge);
 */
export function fitOrientedBox(
  source: FitSource,
  options?: { method?: (typeof BOX_METHODS)[number] | undefined },
): Box | null {
  return shapeFrom(
    listFit('fitOrientedBox', source, checkMethod('fitOrientedBox', options, BOX_METHODS)),
  ) as Box | null;
}

/**
 * A sphere around the source: the smallest, or with 'centroid', from the mean of its vertices to the farthest.
 * @example
 * const reach = fitSphere(wedge)?.radius;
 */
export function fitSphere(
  source: FitSource,
  options?: { method?: (typeof SPHERE_METHODS)[number] | undefined },
): Sphere | null {
  return shapeFrom(listFit('fitSphere', source, checkMethod('fitSphere', options, SPHERE_METHODS))) as Sphere | null;
}

/**
 * A small capsule around the source, never larger than its smallest sphere.
 * @example
 * const hitbox = fitCapsule(wedge);
 */
export function fitCapsule(source: FitSource): Capsule | null {
  return shapeFrom(listFit('fitCapsule', source, 'capsule')) as Capsule | null;
}

/**
 * The convex hull, whose points are just its corners.
 * @example
 * const corners = fitHull(robot)?.points;
 */
export function fitHull(source: FitSource): Convex | null {
  return convexFrom(listFit('fitHull', source, 'hull'));
}

/**
 * The source's box (6), with its corners cut (14), its edges (18) or both (26).
 * @example
 * const hitbox = fitDop(robot, 18);
 */
export function fitDop(source: FitSource, k: 6 | 14 | 18 | 26): Convex | null {
  if (![6, 14, 18, 26].includes(k))
    throw (typeof k === 'number' ? wrongValue : wrongType)('fitDop', 'k', '6, 14, 18 or 26', k);
  return convexFrom(listFit('fitDop', source, 'dop', k));
}

/**
 * The least in volume of a sphere, a box, an oriented box and a capsule, or of those named in `among`.
 * @example
 * const best = fitBest(robot);
 * console.log(best?.name, best?.fill);
 */
export function fitBest(
  source: FitSource,
  options?: { among?: readonly FitCandidate['name'][] | undefined },
): BestFit | null {
  const caller = 'fitBest';
  // Where volume matters, points stand for their hull.
  const solid = isPoints(source)
    ? (convexFrom(listFit(caller, source, 'hull')) ?? { shape: STAND_IN, scale: 0 })
    : source;
  const fit = (index: number): FitCandidate['shape'] | null => shapeFrom(listFit(caller, solid, CANDIDATE_FITS[index]));
  return rankFits(solid, options, { names: CANDIDATES, fit, sizeKey: 'volume', measure: measureVolume });
}
