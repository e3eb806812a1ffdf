import { type Fields, isCoordinate, isObject, isPoints } from '../../runtime/check.js';
import { MAX_VERTICES } from '../../runtime/limits.js';
import { takeFit } from '../../shared/fit/listing.js';
import { Fit, type Kind, ShapeRecord } from '../abi.generated.js';
import * as core from '../core.generated.js';
import { runtime } from '../instance.js';
import { FIELDS, KIND_NAMES } from '../shape/kinds.js';
import { stageOne } from '../shape/operands.js';
import { readRings, ringsFrom } from '../shape/points.js';
import type { Pair, Placed, Point, Points, Polygon, Segment } from '../types.js';

/**
 * What a bounding shape is fitted to.
 * @example
 * const sources: FitSource[] = [shipMask, [[0, 0], [4, 1], [2, 5]]];
 */
export type FitSource = Placed | Points;

const NOTHING: Placed = { shape: { kind: 'point', x: 0, y: 0 }, scaleX: 0 };

/** The fast path of `coordinatesOf`. Undefined unless every point is valid, and in the same form as the first. */
function readUniformPoints(points: ArrayLike<unknown>): Float64Array | undefined {
  const { length, 0: first } = points;
  if (length > MAX_VERTICES) return undefined;
  const isFlat = typeof first === 'number';
  const arePairs = Array.isArray(first);
  const numbers = new Float64Array(isFlat ? length : 2 * length);
  for (let i = 0, at = 0; i < length; i++) {
    const point = points[i];
    let x, y;
    if (isFlat) [x, y] = [point, points[++i]];
    else if (!isObject(point)) return undefined;
    else if (arePairs) [x, y] = [point[0], point[1]];
    else [x, y] = [point.x, point.y];
    if (!isCoordinate(x) || !isCoordinate(y)) return undefined;
    numbers[at++] = x;
    numbers[at++] = y;
  }
  return numbers;
}

/** @internal The points' coordinates as a flat array: x0, y0, x1, y1… */
export function coordinatesOf(caller: string, points: ArrayLike<unknown>): Float64Array {
  return readUniformPoints(points) ?? Float64Array.from(readRings(caller, 'source', points).flat(2));
}

/** @internal Runs a fit in the module, and returns the resulting list: empty for an empty source. */
export function listFit(caller: string, source: unknown, fit: Fit, k = 0): Float64Array {
  const numbers = isPoints(source) ? coordinatesOf(caller, source) : undefined;
  if (!numbers) stageOne(caller, 'source', source);
  return takeFit(runtime, core.listFit, caller, fit, numbers, k);
}

/** @internal Reads a ShapeRecord. Null for an empty list. */
export function shapeFrom(list: Float64Array, at = 0): unknown {
  if (list.length === 0) return null;
  const code: Kind = list[at + ShapeRecord.kind];
  const kind = KIND_NAMES[code];
  const shape: Fields = { kind };
  let next = at + ShapeRecord.numbers;
  for (const key of FIELDS[kind]) shape[key] = list[next++];
  return shape;
}

function hullFrom(ring: Pair[]): Polygon | Segment | Point {
  const [[x, y], [x2, y2] = [x, y]] = ring;
  if (ring.length > 2) return { kind: 'polygon', rings: [ring] };
  return ring.length === 2 ? { kind: 'segment', x1: x, y1: y, x2, y2 } : { kind: 'point', x, y };
}

/** @internal */
export function hullsFrom(list: Float64Array): (Polygon | Segment | Point)[] {
  return ringsFrom(list).map(hullFrom);
}

/** @internal Replaces a list of points with its convex hull, for fits that need an area. A shape is unchanged. */
export function solidOf(caller: string, source: FitSource): Placed {
  return isPoints(source) ? (hullsFrom(listFit(caller, source, Fit.hull)).at(0) ?? NOTHING) : source;
}
