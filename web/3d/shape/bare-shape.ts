import { checkBetween, type Fields, isLength, wrongType } from '../../runtime/check.js';
import { HIERARCHY_REF, type HierarchyRef, liveHandle, type Ref } from '../../runtime/ref.js';
import { ShapeCache } from '../../shared/shape-cache.js';
import { Kind, Operand, ProxyKind } from '../abi.generated.js';
import { call, sendList, views } from '../channel.js';
import * as core from '../core.generated.js';
import { release } from '../instance.js';
import { KIND_NAMES, REF } from './kinds.js';
import { checkQuaternion, checkVec, readPoints, writeQuaternion, writeVec } from './vectors.js';

// Writes and checks a bare shape: what is left of a placed shape inside all of its `{ shape, ...pose }` wrappers. An
// Operand's numbers are the arguments of `sphere()`, `box()` or `capsule()`, in order.

const hulls = new ShapeCache(Kind.convex, release);

/** The Ref of a mesh, a compound or a 3D hierarchy. Undefined otherwise, even for a PairCache or a 2D hierarchy. */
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

/** Writes a bare shape into the Operand at `at`. False if it is invalid, or its hull is not prepared yet. */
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

/** Has the module build the hull of the coordinates in `numbers`, and caches its handle under the `points` array. */
export function prepareHull(caller: string, points: object, numbers: Float64Array): void {
  const handle = call(caller, () => {
    sendList(numbers);
    return core.prepareHull();
  });
  hulls.add(points, handle, views().reply[0]);
}

/** Throws unless the value is a valid shape. Prepares its points if need be, so that `writeShape` will succeed. */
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
