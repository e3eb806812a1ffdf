import { checkBetween } from '../../runtime/check.js';
import type { Box, Capsule, Convex, Points, QuaternionLike, Sphere, Vec3Like } from '../types.js';
import { prepareHull, readHullPoints } from './bare-shape.js';
import { checkQuaternion, checkVec, triplesOf } from './vectors.js';

// Constructors of plain shapes: objects with nothing to free. A copy made by spread, JSON or postMessage works too.

/**
 * A solid ball. With a radius of 0 it is a point.
 * @example
 * const ball = sphere([0, 1, 0], 0.5);
 */
export function sphere(center: Vec3Like, radius: number): Sphere {
  return {
    kind: 'sphere',
    center: checkVec('sphere', 'center', center),
    radius: checkBetween('sphere', 'radius', radius, 0),
  };
}

/**
 * The box between two corners, then rotated about its centre.
 * @example
 * const crate = box([-1, -1, -1], [1, 1, 1]);
 */
export function box(min: Vec3Like, max: Vec3Like, quaternion?: QuaternionLike): Box {
  return {
    kind: 'box',
    min: checkVec('box', 'min', min),
    max: checkVec('box', 'max', max),
    quaternion: checkQuaternion('box', 'quaternion', quaternion),
  };
}

/**
 * All that lies within the radius of the segment from p to q.
 * @example
 * const player = capsule([0, 0.4, 0], [0, 1.4, 0], 0.4);
 */
export function capsule(p: Vec3Like, q: Vec3Like, radius: number): Capsule {
  return {
    kind: 'capsule',
    p: checkVec('capsule', 'p', p),
    q: checkVec('capsule', 'q', q),
    radius: checkBetween('capsule', 'radius', radius, 0),
  };
}

/**
 * The convex hull of the points, which may repeat, lie inside it, or all lie in a plane.
 * @example
 * const wedge = convex([0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 1]);
 */
export function convex(points: Points): Convex {
  const numbers = readHullPoints('convex', 'points', points);
  const triples = triplesOf(numbers);
  prepareHull('convex', triples, numbers);
  return { kind: 'convex', points: triples };
}
