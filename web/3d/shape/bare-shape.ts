import { checkBetween, type Fields, isLength, wrongType } from '../../runtime/check.js';
import { HIERARCHY_LINK, type HierarchyLink, type Link, liveHandle } from '../../runtime/runtime.js';
import { ShapeCache } from '../../shared/shape-cache.js';
import { call, release, sendList, views } from '../instance.js';
import { BOX, CAPSULE, CONVEX, HIERARCHY, KIND_NAMES, LINK, SPHERE } from './kinds.js';
import { checkQuaternion, checkVec, readPoints, writeQuaternion, writeVec } from './vectors.js';

// The shape inside an operand's poses: its kind, its handle, and from NUMBERS on, its arguments.

export const NUMBERS = 3;

const hulls = new ShapeCache(CONVEX, release);

/** Of a mesh, a compound or a hierarchy, and not of a PairCache or a 2D hierarchy. */
function linkOf(shape: object): Link | undefined {
  const { [LINK]: link, [HIERARCHY_LINK]: nodes } = shape as { [LINK]?: Link; [HIERARCHY_LINK]?: HierarchyLink };
  if (link?.code !== undefined) return link;
  return nodes?.source ? undefined : nodes;
}

function writeRadius(numbers: Float64Array, at: number, radius: unknown): boolean {
  if (!isLength(radius)) return false;
  numbers[at] = radius;
  return true;
}

/** False if anything is wrong with it, or it is yet to be prepared. */
export function writeShape(numbers: Float64Array, at: number, shape: Fields): boolean {
  const first = at + NUMBERS;
  switch (shape.kind) {
    case 'convex':
      numbers[at] = CONVEX;
      return (numbers[at + 1] = hulls.handleOf(shape.points)) !== 0;
    case 'sphere':
      numbers[at] = SPHERE;
      return writeVec(numbers, first, shape.center) && writeRadius(numbers, first + 3, shape.radius);
    case 'box':
      numbers[at] = BOX;
      return (
        writeVec(numbers, first, shape.min) &&
        writeVec(numbers, first + 3, shape.max) &&
        writeQuaternion(numbers, first + 6, shape.quaternion)
      );
    case 'capsule':
      numbers[at] = CAPSULE;
      return (
        writeVec(numbers, first, shape.p) &&
        writeVec(numbers, first + 3, shape.q) &&
        writeRadius(numbers, first + 6, shape.radius)
      );
    default: {
      const link = linkOf(shape);
      numbers[at] = link?.code ?? HIERARCHY;
      return (numbers[at + 1] = link?.handle ?? 0) !== 0;
    }
  }
}

export function readHullPoints(caller: string, name: string, points: unknown): Float64Array {
  const numbers = readPoints(caller, name, points);
  if (numbers.length === 0) throw new RangeError(`${caller}: ${name} must have at least one point, but has none`);
  return numbers;
}

/** Keeps the hull of the numbers for that list of points. */
export function prepareHull(caller: string, points: object, numbers: Float64Array): void {
  const handle = call(caller, (core) => {
    sendList(numbers);
    return core.prepareHull();
  });
  hulls.add(points, handle, views().results[0]);
}

/** Throws the error for a value that should be a shape, or makes it ready to be written. */
export function checkShape(caller: string, name: string, shape: Fields): void {
  const { kind, points } = shape;
  const link = linkOf(shape);
  const vectors = kind === 'sphere' ? ['center'] : kind === 'box' ? ['min', 'max'] : ['p', 'q'];
  if (link) {
    liveHandle(caller, name, link);
  } else if (kind === 'convex') {
    if (hulls.handleOf(points) === 0)
      prepareHull(caller, points as object, readHullPoints(caller, `${name}.points`, points));
  } else if (kind === 'sphere' || kind === 'box' || kind === 'capsule') {
    for (const key of vectors) checkVec(caller, `${name}.${key}`, shape[key]);
    if (kind === 'box') checkQuaternion(caller, `${name}.quaternion`, shape.quaternion);
    else checkBetween(caller, `${name}.radius`, shape.radius, 0);
  } else if (typeof kind === 'string' && KIND_NAMES.includes(kind)) {
    throw new TypeError(`${caller}: ${name} is a copy of a ${kind}, or belongs to another instance of hitmask`);
  } else if (kind === undefined) {
    throw wrongType(caller, name, 'a shape, or an object with a `shape`', shape);
  } else {
    throw wrongType(caller, `${name}.kind`, `one of ${KIND_NAMES.join(', ')}`, kind);
  }
}
