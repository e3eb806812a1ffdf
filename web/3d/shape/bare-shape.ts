import { checkBetween, type Fields, isLength, wrongType } from '../../runtime/check.js';
import { HIERARCHY_REF, type HierarchyRef, liveHandle, type Ref } from '../../runtime/ref.js';
import { ShapeCache } from '../../shared/shape-cache.js';
import { Kind, Operand, ProxyKind } from '../abi.generated.js';
import * as core from '../core.generated.js';
import { call, release, sendList, views } from '../instance.js';
import { KIND_NAMES, REF } from './kinds.js';
import { checkQuaternion, checkVec, readPoints, writeQuaternion, writeVec } from './vectors.js';

// Writing and checking a bare shape: the one inside an operand's poses. Its numbers are the arguments of the function
// that makes its kind, in order.

const hulls = new ShapeCache(Kind.convex, release);

/** Of a mesh, a compound or a hierarchy, and not of a PairCache or a 2D hierarchy. */
function refOf(shape: object): Ref | undefined {
  const { [REF]: ref, [HIERARCHY_REF]: nodes } = shape as { [REF]?: Ref; [HIERARCHY_REF]?: HierarchyRef };
  if (ref?.code !== undefined) return ref;
  return nodes?.source ? undefined : nodes;
}

function writeRadius(numbers: Float64Array, at: number, radius: unknown): boolean {
  if (!isLength(radius)) return false;
  numbers[at] = radius;
  return true;
}

/** False if anything is wrong with it, or it is yet to be prepared. */
export function writeShape(numbers: Float64Array, at: number, shape: Fields): boolean {
  const first = at + Operand.numbers;
  switch (shape.kind) {
    case 'convex':
      numbers[at + Operand.kind] = Kind.convex;
      return (numbers[at + Operand.handle] = hulls.handleOf(shape.points)) !== 0;
    case 'sphere':
      numbers[at + Operand.kind] = Kind.sphere;
      return writeVec(numbers, first, shape.center) && writeRadius(numbers, first + 3, shape.radius);
    case 'box':
      numbers[at + Operand.kind] = Kind.box;
      return (
        writeVec(numbers, first, shape.min) &&
        writeVec(numbers, first + 3, shape.max) &&
        writeQuaternion(numbers, first + 6, shape.quaternion)
      );
    case 'capsule':
      numbers[at + Operand.kind] = Kind.capsule;
      return (
        writeVec(numbers, first, shape.p) &&
        writeVec(numbers, first + 3, shape.q) &&
        writeRadius(numbers, first + 6, shape.radius)
      );
    default: {
      const ref = refOf(shape);
      numbers[at + Operand.kind] = ref?.code ?? ProxyKind.hierarchy;
      return (numbers[at + Operand.handle] = ref?.handle ?? 0) !== 0;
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
  const handle = call(caller, () => {
    sendList(numbers);
    return core.prepareHull();
  });
  hulls.add(points, handle, views().reply[0]);
}

/** Throws the error for a value that should be a shape, or makes it ready to be written. */
export function checkShape(caller: string, name: string, shape: Fields): void {
  const { kind, points } = shape;
  const ref = refOf(shape);
  const vectors = kind === 'sphere' ? ['center'] : kind === 'box' ? ['min', 'max'] : ['p', 'q'];
  if (ref) {
    liveHandle(caller, name, ref);
  } else if (kind === 'convex') {
    if (hulls.handleOf(points) === 0)
      prepareHull(caller, points as object, readHullPoints(caller, `${name}.points`, points));
  } else if (kind === 'sphere' || kind === 'box' || kind === 'capsule') {
    for (const key of vectors) checkVec(caller, `${name}.${key}`, shape[key]);
    if (kind === 'box') checkQuaternion(caller, `${name}.quaternion`, shape.quaternion);
    else checkBetween(caller, `${name}.radius`, shape.radius, 0);
  } else if (typeof kind === 'string' && Object.values(KIND_NAMES).includes(kind)) {
    throw new TypeError(`${caller}: ${name} is a copy of a ${kind}, or belongs to another instance of hitmask`);
  } else if (kind === undefined) {
    throw wrongType(caller, name, 'a shape, or an object with a `shape`', shape);
  } else {
    throw wrongType(caller, `${name}.kind`, `one of ${Object.values(KIND_NAMES).join(', ')}`, kind);
  }
}
