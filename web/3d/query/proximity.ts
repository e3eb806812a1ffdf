import { checkChoice, checkMethod, checkObject, wrongType } from '../../runtime/check.js';
import { liveHandle } from '../../runtime/ref.js';
import { errorOf, statusOf } from '../../runtime/status.js';
import { ContactMethod, ContactReply, NearestReply, OverlapMethod } from '../abi.generated.js';
import { call, views } from '../channel.js';
import * as core from '../core.generated.js';
import { REF } from '../shape/kinds.js';
import { stageTwo } from '../shape/operands.js';
import { Resource } from '../shape/resource.js';
import { vecAt } from '../shape/vectors.js';
import type { Placed, Vec3 } from '../types.js';
import { stagePolyhedra } from './convex.js';

type OverlapMethodName = 'auto' | 'gjk' | 'sat' | 'sat-faces' | 'containment' | 'clip';
type ContactMethodName = 'auto' | 'epa' | 'sat';

const METHODS: Record<OverlapMethodName, OverlapMethod> = {
  auto: OverlapMethod.automatic,
  gjk: OverlapMethod.gjk,
  sat: OverlapMethod.sat,
  'sat-faces': OverlapMethod.satFaces,
  containment: OverlapMethod.containment,
  clip: OverlapMethod.clip,
};
const CONTACT_METHODS: Record<ContactMethodName, ContactMethod> = {
  auto: ContactMethod.automatic,
  epa: ContactMethod.epa,
  sat: ContactMethod.sat,
};

/**
 * Remembers what decided the last test of a pair, to warm-start the next. A stale cache only costs time.
 * @example
 * const cache = new PairCache();
 * overlaps(crate, wedge, { cache });
 */
export class PairCache extends Resource {
  constructor() {
    super({ handle: call('new PairCache', () => core.createPairCache()) });
  }
}

/**
 * The options of `overlaps`.
 * @example
 * const options: OverlapOptions = { method: 'sat', cache: new PairCache() };
 */
export interface OverlapOptions {
  /** Every method but 'auto' takes only boxes and hulls. All agree, except that 'sat-faces' may report a false hit. */
  method?: OverlapMethodName | undefined;
  cache?: PairCache | undefined;
}

/**
 * How two shapes overlap, and how to separate them.
 * @example
 * const push: Contact | null = contact(wall, player);
 */
export interface Contact {
  /** A unit vector from a to b. */
  normal: Vec3;
  /** The penetration depth: how far b must move along the normal to separate the shapes. */
  depth: number;
  /** A point that lies in both shapes. */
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

function testStaged(method: OverlapMethod, cache: number): boolean {
  let answer;
  try {
    answer = core.operandsOverlap(method, cache);
  } catch (error) {
    answer = statusOf(error);
  }
  if (answer < 0) throw errorOf('overlaps', answer);
  return answer === 1;
}

function overlapsWith(a: unknown, b: unknown, options: unknown): boolean {
  const { method = 'auto', cache } = checkObject('overlaps', 'options', options);
  const chosen = checkChoice('overlaps', 'method', method, METHODS);
  if (cache !== undefined && !(cache instanceof PairCache)) throw wrongType('overlaps', 'cache', 'a PairCache', cache);
  (chosen === OverlapMethod.automatic ? stageTwo : stagePolyhedra)('overlaps', a, b);
  return testStaged(chosen, cache ? liveHandle('overlaps', 'cache', cache[REF]) : 0);
}

/**
 * Whether a point of one shape lies strictly inside the other, or two surfaces cross. Shapes that only touch do not
 * overlap.
 * @example
 * overlaps(crate, { shape: ball, position: [1, 0, 0] });
 */
export function overlaps(a: Placed, b: Placed, options?: OverlapOptions): boolean {
  if (options !== undefined) return overlapsWith(a, b, options);
  stageTwo('overlaps', a, b);
  return testStaged(OverlapMethod.automatic, 0);
}

/**
 * How to separate two shapes, or null if they do not overlap. For convex shapes no other direction is shorter. The
 * methods 'epa' and 'sat' take boxes and hulls only.
 * @example
 * const push = contact(crate, player);
 */
export function contact(a: Placed, b: Placed, options?: { method?: ContactMethodName | undefined }): Contact | null {
  const method = options === undefined ? ContactMethod.automatic : checkMethod('contact', options, CONTACT_METHODS);
  (method === ContactMethod.automatic ? stageTwo : stagePolyhedra)('contact', a, b);
  if (call('contact', () => core.findContact(method)) === 0) return null;
  const { reply } = views();
  return {
    normal: vecAt(reply, ContactReply.normal),
    depth: reply[ContactReply.depth],
    point: vecAt(reply, ContactReply.point),
  };
}

/**
 * The gap between two shapes: 0 if they touch or overlap, and Infinity if one is empty.
 * @example
 * const isNear = distance(player, crate) < 2;
 */
export function distance(a: Placed, b: Placed): number {
  stageTwo('distance', a, b);
  return call('distance', () => core.findNearest()) === 0 ? Infinity : views().reply[NearestReply.distance];
}

/**
 * The points at which two shapes are nearest, or null if one is empty. If they overlap, one point that is in both.
 * @example
 * const grip = closestPoints(crate, ball)?.pointA;
 */
export function closestPoints(a: Placed, b: Placed): ClosestPoints | null {
  stageTwo('closestPoints', a, b);
  if (call('closestPoints', () => core.findNearest()) === 0) return null;
  const { reply } = views();
  return {
    distance: reply[NearestReply.distance],
    pointA: vecAt(reply, NearestReply.pointA),
    pointB: vecAt(reply, NearestReply.pointB),
  };
}
