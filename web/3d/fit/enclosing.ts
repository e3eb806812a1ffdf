import { checkBoolean, checkMethod, checkOptions, isPoints, wrongType, wrongValue } from '../../runtime/check.js';
import { takeFit } from '../../shared/fit/listing.js';
import { rankFits } from '../../shared/fit/ranking.js';
import { Fit, Kind, ShapeRecord } from '../abi.generated.js';
import * as core from '../core.generated.js';
import { runtime } from '../instance.js';
import { convexFrom } from '../query/convex.js';
import { measureVolume } from '../query/measure.js';
import { PLACEHOLDER, stageOne } from '../shape/operands.js';
import { quaternionAt, readPoints, vecAt } from '../shape/vectors.js';
import type { Box, Capsule, Convex, Placed, Points, Sphere } from '../types.js';

// Bounding shapes that enclose a source. Each fit returns null for an empty source.

/**
 * What a bounding shape is fitted to.
 * @example
 * const sources: FitSource[] = [robot, [[0, 0, 0], [1, 2, 3]]];
 */
export type FitSource = Placed | Points;

type BoxMethod = 'calipers' | 'pca';
type SphereMethod = 'welzl' | 'centroid';

const BOX_METHODS: Record<BoxMethod, Fit> = { calipers: Fit.calipers, pca: Fit.pca };
const SPHERE_METHODS: Record<SphereMethod, Fit> = { welzl: Fit.welzl, centroid: Fit.centroid };
const CANDIDATES = ['sphere', 'box', 'oriented-box', 'capsule'] as const;
const CANDIDATE_FITS = { sphere: Fit.welzl, box: Fit.box, 'oriented-box': Fit.calipers, capsule: Fit.capsule };

/**
 * One shape that `fitBest` tried.
 * @example
 * const runnerUp: FitCandidate | undefined = fitBest(robot)?.candidates[1];
 */
export interface FitCandidate {
  name: (typeof CANDIDATES)[number];
  shape: Sphere | Box | Capsule;
  volume: number;
  /** The source's volume divided by this shape's. 1 if neither has any volume. */
  fill: number;
}

/**
 * The candidate with the least volume.
 * @example
 * const best: BestFit | null = fitBest(robot);
 */
export interface BestFit extends FitCandidate {
  /** Every candidate that was tried, smallest volume first. */
  candidates: FitCandidate[];
}

function listFit(caller: string, source: unknown, fit: Fit, k = 0): Float64Array {
  const numbers = isPoints(source) ? readPoints(caller, 'source', source) : undefined;
  if (!numbers) stageOne(caller, 'source', source);
  return takeFit(runtime, core.listFit, caller, fit, numbers, k);
}

/** @internal Reads a ShapeRecord. Null for an empty list. */
export function shapeFrom(list: Float64Array, at = 0): Sphere | Box | Capsule | null {
  if (list.length === 0) return null;
  const kind: Kind = list[at + ShapeRecord.kind];
  const start = at + ShapeRecord.numbers;
  const [first, second] = [vecAt(list, start), vecAt(list, start + 3)];
  if (kind === Kind.sphere) return { kind: 'sphere', center: first, radius: list[start + 3] };
  if (kind === Kind.box) return { kind: 'box', min: first, max: second, quaternion: quaternionAt(list, start + 6) };
  return { kind: 'capsule', p: first, q: second, radius: list[start + 6] };
}

function checkBoxFit(caller: string, options: unknown): Fit {
  const { fast = false } = checkOptions(caller, options);
  return checkBoolean(caller, 'fast', fast) ? Fit.fastBox : Fit.box;
}

/**
 * The smallest axis-aligned box around the shape, or null if it is empty. With `fast`, the box around the transformed
 * corners of the shape's local bounding box, which may be larger.
 * @example
 * const top = bounds(player)?.max.y;
 */
export function bounds(a: Placed, options?: { fast?: boolean | undefined }): Box | null {
  const fit = checkBoxFit('bounds', options);
  stageOne('bounds', 'a', a);
  return shapeFrom(takeFit(runtime, core.listFit, 'bounds', fit)) as Box | null;
}

/**
 * The smallest axis-aligned box around the source. Like `bounds`, but also takes a list of points.
 * @example
 * fitBox([[0, 0, 0], [1, 2, 3]]);
 */
export function fitBox(source: FitSource, options?: { fast?: boolean | undefined }): Box | null {
  return shapeFrom(listFit('fitBox', source, checkBoxFit('fitBox', options))) as Box | null;
}

/**
 * A small rotated box around the source: by rotating calipers about many axes, or with 'pca', along the principal axes
 * of its vertices.
 * @example
 * const hitbox = fitOrientedBox(wedge);
 */
export function fitOrientedBox(source: FitSource, options?: { method?: BoxMethod | undefined }): Box | null {
  return shapeFrom(
    listFit('fitOrientedBox', source, checkMethod('fitOrientedBox', options, BOX_METHODS)),
  ) as Box | null;
}

/**
 * A sphere around the source: the smallest, or with 'centroid', from the mean of its vertices to the farthest.
 * @example
 * const reach = fitSphere(wedge)?.radius;
 */
export function fitSphere(source: FitSource, options?: { method?: SphereMethod | undefined }): Sphere | null {
  return shapeFrom(listFit('fitSphere', source, checkMethod('fitSphere', options, SPHERE_METHODS))) as Sphere | null;
}

/**
 * A small capsule around the source, never larger than its smallest sphere.
 * @example
 * const hitbox = fitCapsule(wedge);
 */
export function fitCapsule(source: FitSource): Capsule | null {
  return shapeFrom(listFit('fitCapsule', source, Fit.capsule)) as Capsule | null;
}

/**
 * The convex hull, whose points are just its corners.
 * @example
 * const corners = fitHull(robot)?.points;
 */
export function fitHull(source: FitSource): Convex | null {
  return convexFrom(listFit('fitHull', source, Fit.hull));
}

/**
 * The source's k-DOP: its bounding box (k = 6), with the corners cut off (14), the edges (18) or both (26).
 * @example
 * const hitbox = fitDop(robot, 18);
 */
export function fitDop(source: FitSource, k: 6 | 14 | 18 | 26): Convex | null {
  if (![6, 14, 18, 26].includes(k))
    throw (typeof k === 'number' ? wrongValue : wrongType)('fitDop', 'k', '6, 14, 18 or 26', k);
  return convexFrom(listFit('fitDop', source, Fit.dop, k));
}

/**
 * Fits a sphere, a box, an oriented box and a capsule, or only those named in `among`, and returns the one with the
 * least volume. Null for an empty source.
 * @example
 * const best = fitBest(robot);
 * console.log(best?.name, best?.fill);
 */
export function fitBest(
  source: FitSource,
  options?: { among?: readonly FitCandidate['name'][] | undefined },
): BestFit | null {
  const caller = 'fitBest';
  // Points have no volume, so a list of them is measured as its convex hull.
  const solid = isPoints(source)
    ? (convexFrom(listFit(caller, source, Fit.hull)) ?? { shape: PLACEHOLDER, scale: 0 })
    : source;
  const fit = (name: FitCandidate['name']): FitCandidate['shape'] | null =>
    shapeFrom(listFit(caller, solid, CANDIDATE_FITS[name]));
  return rankFits(solid, options, { names: CANDIDATES, fit, sizeKey: 'volume', measure: measureVolume });
}
