import { checkChoice, checkObject, checkOptions, wrongType } from '../../runtime/check.js';
import { liveHandle } from '../../runtime/runtime.js';
import { refusal, statusOf } from '../../runtime/status.js';
import { stagePolyhedra } from './convex.js';
import { call, direct, views } from '../instance.js';
import { LINK } from '../shape/kinds.js';
import { stageTwo } from '../shape/operands.js';
import { Owner } from '../shape/owner.js';
import type { Placed, Vec3 } from '../types.js';
import { vecAt } from '../shape/vectors.js';

/** In the order of Method in cpp/3d/query/convex_pair.hpp. */
const METHODS = ['auto', 'gjk', 'sat', 'sat-faces', 'containment', 'clip'] as const;
const CONTACT_METHODS = ['auto', 'epa', 'sat'] as const;

/**
 * Remembers what settled the last test of a pair, so that the next can start there. A stale one only costs time.
 * @example
 * const cache = new PairCache();
 * overlaps(crate, wedge, { cache });
 */
export class PairCache extends Owner {
  constructor() {
    super({ handle: call('new PairCache', (core) => core.createPairCache()) });
  }
}

/**
 * The options of `overlaps`.
 * @example
 * const options: OverlapOptions = { method: 'sat', cache: new PairCache() };
 */
export interface OverlapOptions {
  /** All but 'auto' take boxes and hulls only, and agree. Only 'sat-faces' may report a false hit. */
  method?: (typeof METHODS)[number] | undefined;
  cache?: PairCache | undefined;
}

/**
 * How two shapes overlap, and the way out.
 * @example
 * const push: Contact | null = contact(wall, player);
 */
export interface Contact {
  /** A unit vector from a to b. */
  normal: Vec3;
  /** The least move of b along the normal that parts them. */
  depth: number;
  /** A point in both. */
  point: Vec3;
}

/**
 * The point of each shape that is nearest to the other.
 * @example
 * const gap: ClosestPoints | null = closestPoints(player, wall);
 */
export interface ClosestPoints {
  distance: number;
  pointA: Vec3;
  pointB: Vec3;
}

function testStaged(method: number, cache: number): boolean {
  let answer;
  try {
    answer = direct._operandsOverlap(method, cache);
  } catch (error) {
    answer = statusOf(error);
  }
  if (answer < 0) throw refusal('overlaps', answer);
  return answer === 1;
}

function overlapsWith(a: unknown, b: unknown, options: unknown): boolean {
  const { method, cache } = checkObject('overlaps', 'options', options);
  const chosen = checkChoice('overlaps', 'method', method, METHODS);
  if (cache !== undefined && !(cache instanceof PairCache)) throw wrongType('overlaps', 'cache', 'a PairCache', cache);
  (chosen === 0 ? stageTwo : stagePolyhedra)('overlaps', a, b);
  return testStaged(chosen, cache ? liveHandle('overlaps', 'cache', cache[LINK]) : 0);
}

/**
 * Whether a point of one shape lies strictly inside the other, or two surfaces cross. Shapes that only touch do not overlap.
 * @example
 * overlaps(crate, { shape: ball, position: [1, 0, 0] });
 */
export function overlaps(a: Placed, b: Placed, options?: OverlapOptions): boolean {
  if (options !== undefined) return overlapsWith(a, b, options);
  stageTwo('overlaps', a, b);
  return testStaged(0, 0);
}

/**
 * How to part two shapes, or null if they do not overlap. For convex shapes no other direction is shorter. The methods
 * 'epa' and 'sat' take boxes and hulls only.
 * @example
 * const push = contact(crate, player);
 */
export function contact(
  a: Placed,
  b: Placed,
  options?: { method?: (typeof CONTACT_METHODS)[number] | undefined },
): Contact | null {
  const method =
    options === undefined
      ? 0
      : checkChoice('contact', 'method', checkOptions('contact', options).method, CONTACT_METHODS);
  (method === 0 ? stageTwo : stagePolyhedra)('contact', a, b);
  if (call('contact', (core) => core.findContact(method)) === 0) return null;
  const { results } = views();
  return { normal: vecAt(results, 4), depth: results[0], point: vecAt(results, 1) };
}

/**
 * The gap between two shapes: 0 if they touch or overlap, and Infinity if one is empty.
 * @example
 * const isNear = distance(player, crate) < 2;
 */
export function distance(a: Placed, b: Placed): number {
  stageTwo('distance', a, b);
  return call('distance', (core) => core.findNearest()) === 0 ? Infinity : views().results[0];
}

/**
 * The points at which two shapes are nearest, or null if one is empty. If they overlap, one point that is in both.
 * @example
 * const grip = closestPoints(crate, ball)?.pointA;
 */
export function closestPoints(a: Placed, b: Placed): ClosestPoints | null {
  stageTwo('closestPoints', a, b);
  if (call('closestPoints', (core) => core.findNearest()) === 0) return null;
  const { results } = views();
  return { distance: results[0], pointA: vecAt(results, 1), pointB: vecAt(results, 4) };
}
