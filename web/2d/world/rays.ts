import { checkBetween, checkCoordinate, checkLength, checkOptions, isCoordinate } from '../../runtime/check.js';
import { checkMaxDistance } from '../../shared/world/character.js';
import { type Query, Search } from '../../shared/world/search.js';
import type { State } from '../../shared/world/state.js';
import { BodyHitRecord } from '../abi.generated.js';
import { listView } from '../channel.js';
import * as core from '../core.generated.js';
import { checkRay, type RayHit, requestRay } from '../query/casts.js';
import type { Body } from './body.js';
import { contactAt, HIT_RECORD } from './hits.js';

/**
 * The first hit of each of many rays.
 * @example
 * const { distances }: RayHits = world.raycastMany([0, 0, 1, 0, 0, 0, 0, 1]);
 */
export interface RayHits {
  /** Infinity for a miss. */
  distances: Float64Array;
  /** The `index` of the body that was hit, or -1. */
  indices: Int32Array;
  /** An x and a y for each ray. Both are 0 for a miss. */
  normals: Float64Array;
}

/** @internal */
export function castRay<T>(
  caller: string,
  state: State<Body<T>>,
  ray: unknown,
  filter: unknown,
  wantsAll: boolean,
): (RayHit & { body: Body<T> })[] {
  const checked = checkRay(caller, ray);
  return new Search(caller, state, filter).hits(
    (...filterArgs) => {
      requestRay(checked);
      return core.castRayAtBodies(...filterArgs, wantsAll);
    },
    HIT_RECORD,
    (body, list, at) => ({ body, distance: list[at + BodyHitRecord.time], ...contactAt(list, at) }),
  );
}

/** A checked copy of the rays. */
function copyRays(caller: string, rays: ArrayLike<unknown>, length: number): Float64Array {
  const numbers = new Float64Array(length);
  for (let at = 0; at < length; at++) {
    const value = rays[at];
    numbers[at] = isCoordinate(value) ? value : checkCoordinate(caller, `rays[${at}]`, value);
    if (at % 4 === 3 && value === 0 && numbers[at - 1] === 0)
      throw new RangeError(`${caller}: the direction at rays[${at - 1}] must have a length, but got (0, 0)`);
  }
  return numbers;
}

/** @internal */
export function castRays<T>(state: State<Body<T>>, rays: ArrayLike<unknown>, options: unknown): RayHits {
  const caller = 'world.raycastMany';
  const fields = checkOptions(caller, options);
  const { minDistance = 0 } = fields;
  const [near, far] = [checkBetween(caller, 'minDistance', minDistance, 0), checkMaxDistance(caller, fields)];
  const search = new Search(caller, state, fields);
  const length = checkLength(caller, 'rays', 'a flat array of x, y, dx and dy', rays);
  if (length % 4 !== 0)
    throw new RangeError(`${caller}: rays must hold x, y, dx and dy for each, but has ${length} items`);
  // An array of floats needs no copy, and the module checks it far sooner. A copy is made to name what is wrong.
  const numbers = rays instanceof Float64Array || rays instanceof Float32Array ? rays : copyRays(caller, rays, length);
  const cast: Query = (...filterArgs) => (length === 0 ? 0 : core.castRaysAtBodies(...filterArgs, near, far));
  const list = listView(search.run(cast, numbers));
  if (list.length === 0) copyRays(caller, numbers, length);
  const count = list.length / 4;
  const hits = {
    distances: list.slice(0, count),
    indices: new Int32Array(list.subarray(count, 2 * count)),
    normals: list.slice(2 * count),
  };
  core.resizeList(0);
  return hits;
}
