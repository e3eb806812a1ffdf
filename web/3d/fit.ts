import { checkBoolean, checkChoice, checkOptions, isPoints, wrongType, wrongValue } from '../check.js';
import { rankFits } from '../fit/ranking.js';
import { convexFrom } from './convex-pair.js';
import { call, listView, takeList } from './instance.js';
import { BOX, SPHERE } from './kinds.js';
import { volume } from './measure.js';
import { STAND_IN, stageOne } from './operands.js';
import type { Box, Capsule, Convex, Placed, Points, Sphere } from './types.js';
import { quaternionAt, readPoints, vecAt } from './vectors.js';

// Each gives null for an empty source.

/** What a bounding shape is fitted to. */
export type FitSource = Placed | Points;

/** In the order of Fit in cpp/bindings/space/fits.cpp. */
const FITS = ['box', 'fast-box', 'calipers', 'pca', 'welzl', 'centroid', 'capsule', 'hull', 'dop'] as const;
const BOX_METHODS = ['calipers', 'pca'] as const;
const SPHERE_METHODS = ['welzl', 'centroid'] as const;
/** Simplest first, which settles ties. */
const CANDIDATES = ['sphere', 'box', 'oriented-box', 'capsule'] as const;
const CANDIDATE_FITS = ['welzl', 'box', 'calipers', 'capsule'] as const;

export interface FitCandidate {
  name: (typeof CANDIDATES)[number];
  shape: Sphere | Box | Capsule;
  volume: number;
  /** The source's volume over this one's. 1 if neither has any. */
  fill: number;
}

export interface BestFit extends FitCandidate {
  /** All that were tried, the least in volume first. */
  candidates: FitCandidate[];
}

function listFit(caller: string, source: unknown, fit: (typeof FITS)[number], k = 0, name = 'source'): Float64Array {
  const numbers = name === 'source' && isPoints(source) ? readPoints(caller, name, source) : undefined;
  if (!numbers) stageOne(caller, name, source);
  const length = call(caller, (core) => {
    if (numbers) listView(core.resizeList(numbers.length)).set(numbers);
    return core.listFit(numbers ? 1 : 0, FITS.indexOf(fit), k);
  });
  return takeList(length);
}

/** @internal From a kind and its numbers. */
export function shapeFrom(list: Float64Array, at = 0): Sphere | Box | Capsule | null {
  if (list.length === 0) return null;
  const [first, second] = [vecAt(list, at + 1), vecAt(list, at + 4)];
  if (list[at] === SPHERE) return { kind: 'sphere', center: first, radius: list[at + 4] };
  if (list[at] === BOX) return { kind: 'box', min: first, max: second, quaternion: quaternionAt(list, at + 7) };
  return { kind: 'capsule', p: first, q: second, radius: list[at + 7] };
}

function fitBy(
  caller: string,
  source: unknown,
  options: unknown,
  methods: typeof BOX_METHODS | typeof SPHERE_METHODS,
): unknown {
  return shapeFrom(
    listFit(caller, source, methods[checkChoice(caller, 'method', checkOptions(caller, options).method, methods)]),
  );
}

function boxOf(caller: string, name: string, source: unknown, options: unknown): Box | null {
  const { fast = false } = checkOptions(caller, options);
  return shapeFrom(
    listFit(caller, source, checkBoolean(caller, 'fast', fast) ? 'fast-box' : 'box', 0, name),
  ) as Box | null;
}

/**
 * The smallest axis-aligned box around the shape, or null if it is empty. With `fast`, the box around the turned
 * corners of the shape's own box, which may be larger.
 * @example
 * const top = bounds(player)?.max.y;
 */
export function bounds(a: Placed, options?: { fast?: boolean | undefined }): Box | null {
  return boxOf('bounds', 'a', a, options);
}

/**
 * The same as `bounds`, for points too.
 * @example
 * fitBox([[0, 0, 0], [1, 2, 3]]);
 */
export function fitBox(source: FitSource, options?: { fast?: boolean | undefined }): Box | null {
  return boxOf('fitBox', 'source', source, options);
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
  return fitBy('fitOrientedBox', source, options, BOX_METHODS) as Box | null;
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
  return fitBy('fitSphere', source, options, SPHERE_METHODS) as Sphere | null;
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
  const solid = (
    isPoints(source) ? (convexFrom(listFit(caller, source, 'hull')) ?? { shape: STAND_IN, scale: 0 }) : source
  ) as Placed;
  const ranked = rankFits(
    options,
    CANDIDATES,
    (index) => shapeFrom(listFit(caller, solid, CANDIDATE_FITS[index])),
    volume,
    solid,
  );
  const candidates = ranked.map(({ size, ...rest }) => ({ ...rest, volume: size }));
  return candidates.length > 0 ? { ...candidates[0], candidates } : null;
}
