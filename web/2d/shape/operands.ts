import { checkCoordinate, checkObject, type Fields, isCoordinate, isObject, pick } from '../../runtime/check.js';
import { MAX_NESTING } from '../../runtime/limits.js';
import { HIERARCHY_REF } from '../../runtime/ref.js';
import { Kind, Layer, MatrixNumbers, Operand, PoseNumbers } from '../abi.generated.js';
import { views } from '../channel.js';
import { GROUP_REF, MASK_REF, maskRefOf, SHAPE_HANDLE, shapeForHandle, type WithRefs } from '../handle.js';
import { checkShape, copyShape, writeShape } from './bare-shape.js';

// Staging: writing a placed shape into the module's memory as an Operand, for the next call to read. A placed shape is
// a bare shape inside any number of wrappers, each of which is `{ shape }` with a pose or a `transform`.

export const POSE_KEYS = ['x', 'y', 'rotation', 'scaleX', 'scaleY', 'pivotX', 'pivotY'] as const;
const MATRIX_KEYS = ['a', 'b', 'c', 'd', 'e', 'f'];

/** Counts stagings, to detect a user's getter that starts one during another, and so overwrites the operands. */
let stagings = 0;

export const isWrapper = (placed: unknown): placed is Fields =>
  isObject(placed) && !maskRefOf(placed) && placed.shape !== undefined;

/** Wraps `shape` in a plain copy of the wrapper's pose or matrix. */
export function underPoseOf(wrapper: Fields, shape: unknown): Fields {
  const { x, y, rotation, scaleX, scaleY, pivotX, pivotY, transform } = wrapper;
  if (transform === undefined || transform === null) return { shape, x, y, rotation, scaleX, scaleY, pivotX, pivotY };
  return { shape, transform: isObject(transform) ? pick(transform, MATRIX_KEYS) : transform };
}

/** A shape to stage where only the poses around it matter. */
export const PLACEHOLDER = { kind: 'point', x: 0, y: 0 };

/** Copies the wrappers of a placed shape, with `leaf` in place of the bare shape inside them. */
export function withLeaf(placed: unknown, leaf: unknown, depth = 0): unknown {
  return isWrapper(placed) && depth < MAX_NESTING ? underPoseOf(placed, withLeaf(placed.shape, leaf, depth + 1)) : leaf;
}

/**
 * Copies a placed shape, so that reading it runs no getters. Invalid values are kept, for the checks to report. A
 * disposed shape inside a body is replaced by the handle that the body still holds.
 */
export function copyPlaced(placed: unknown, depth = 0, bodyHandle = 0): unknown {
  if (!isObject(placed) || depth > MAX_NESTING) return placed;
  const {
    [MASK_REF]: mask,
    [GROUP_REF]: group,
    [HIERARCHY_REF]: hierarchy,
    [SHAPE_HANDLE]: innerHandle = bodyHandle,
  } = placed as WithRefs;
  if (bodyHandle > 0 && (mask ?? group)?.handle === 0) return shapeForHandle(group?.code ?? Kind.mask, bodyHandle);
  if (hierarchy) return hierarchy.handle !== 0 || bodyHandle !== 0 ? hierarchy.source : placed;
  if (mask) return placed;
  const { shape } = placed;
  return shape === undefined ? copyShape(placed) : underPoseOf(placed, copyPlaced(shape, depth + 1, innerHandle));
}

/** Throws if a wrapper's pose or matrix is invalid. */
function checkPose(caller: string, name: string, wrapper: Fields): void {
  if (wrapper.transform === undefined) {
    for (const key of POSE_KEYS)
      if (wrapper[key] !== undefined) checkCoordinate(caller, `${name}.${key}`, wrapper[key]);
  } else {
    const matrix = checkObject(caller, `${name}.transform`, wrapper.transform);
    for (const key of MATRIX_KEYS) checkCoordinate(caller, `${name}.transform.${key}`, matrix[key]);
  }
}

/** Throws unless the placed shape is valid. Prepares its points if need be, so that `write` will succeed. */
function checkPlaced(caller: string, argument: string, placed: unknown): void {
  let name = argument;
  for (let depth = 0; isWrapper(placed); depth++, name += '.shape') {
    if (depth === MAX_NESTING) throw new RangeError(`${caller}: ${argument} nests over ${MAX_NESTING} deep`);
    checkPose(caller, name, placed);
    placed = placed.shape;
  }
  checkShape(caller, name, placed);
}

function writeMatrix(numbers: Float64Array, at: number, matrix: unknown): boolean {
  if (!isObject(matrix)) return false;
  const { a, b, c, d, e, f } = matrix;
  if (!(isCoordinate(a) && isCoordinate(b) && isCoordinate(c) && isCoordinate(d))) return false;
  if (!(isCoordinate(e) && isCoordinate(f))) return false;
  numbers[at + Layer.isMatrix] = 1;
  numbers[at + Layer.matrix + MatrixNumbers.a] = a;
  numbers[at + Layer.matrix + MatrixNumbers.b] = b;
  numbers[at + Layer.matrix + MatrixNumbers.c] = c;
  numbers[at + Layer.matrix + MatrixNumbers.d] = d;
  numbers[at + Layer.matrix + MatrixNumbers.e] = e;
  numbers[at + Layer.matrix + MatrixNumbers.f] = f;
  return true;
}

function writePose(numbers: Float64Array, at: number, pose: Fields): boolean {
  const { x = 0, y = 0, rotation = 0, scaleX = 1, scaleY = 1, pivotX = 0, pivotY = 0 } = pose;
  if (!(isCoordinate(x) && isCoordinate(y) && isCoordinate(rotation))) return false;
  if (!(isCoordinate(scaleX) && isCoordinate(scaleY) && isCoordinate(pivotX) && isCoordinate(pivotY))) return false;
  numbers[at + Layer.isMatrix] = 0;
  numbers[at + Layer.pose + PoseNumbers.x] = x;
  numbers[at + Layer.pose + PoseNumbers.y] = y;
  numbers[at + Layer.pose + PoseNumbers.rotation] = rotation;
  numbers[at + Layer.pose + PoseNumbers.scaleX] = scaleX;
  numbers[at + Layer.pose + PoseNumbers.scaleY] = scaleY;
  numbers[at + Layer.pose + PoseNumbers.pivotX] = pivotX;
  numbers[at + Layer.pose + PoseNumbers.pivotY] = pivotY;
  return true;
}

/** Writes a placed shape as the Operand at `start`. False if it is invalid, or its points are not prepared yet. */
function write(numbers: Float64Array, start: number, placed: unknown): boolean {
  for (let depth = 0; isObject(placed); depth++) {
    numbers[start + Operand.depth] = depth;
    const ref = (placed as WithRefs)[MASK_REF];
    if (ref !== undefined) {
      numbers[start + Operand.kind] = Kind.mask;
      numbers[start + Operand.handle] = ref.handle;
      return ref.handle !== 0;
    }
    const { shape } = placed;
    if (shape === undefined) {
      if (writeShape(numbers, start, placed)) return true;
      const hierarchy = (placed as WithRefs)[HIERARCHY_REF];
      if (!hierarchy?.handle) break;
      placed = hierarchy.source;
      depth--;
      continue;
    }
    if (depth === MAX_NESTING) break;
    const { transform } = placed;
    const at = start + Operand.layers + depth * Layer.SIZE;
    const hasMatrix = transform !== undefined && transform !== null;
    if (!(hasMatrix ? writeMatrix(numbers, at, transform) : writePose(numbers, at, placed))) break;
    placed = shape;
  }
  return false;
}

/** Stages input that is invalid or not prepared yet, or whose getters call the library. Throws if it is invalid. */
function stageSlowPath(caller: string, names: string[], operands: unknown[]): void {
  const copies = operands.map((placed) => copyPlaced(placed));
  copies.forEach((placed, index) => {
    checkPlaced(caller, names[index], placed);
  });
  copies.forEach((placed, index) => {
    if (write(views().operands, index * Operand.SIZE, placed)) return;
    throw new TypeError(`${caller}: ${names[index]} was changed or disposed while it was being read`);
  });
}

/** The kind of shape that an operand was last staged with. */
export function stagedKind(index: number): Kind {
  return views().operands[index * Operand.SIZE + Operand.kind];
}

/** The handle of the mask, compound or tilemap that was last staged as the first operand, or 0. */
export function stagedHandle(): number {
  return stagedKind(0) >= Kind.mask ? views().operands[Operand.handle] : 0;
}

/** A string that identifies the first staged operand: two operands have the same key only if they are equal. */
export function stagedKey(): string {
  const numbers = views().operands;
  const kind = stagedKind(0);
  const isStored = kind >= Kind.polygon;
  // A shape with a handle leaves its other numbers unwritten, so they are stale and must stay out of the key.
  const shapeNumbers = isStored
    ? [numbers[Operand.handle], kind === Kind.polyline ? numbers[Operand.numbers] : 0]
    : numbers.subarray(Operand.numbers, Operand.layers);
  const layers = numbers.subarray(Operand.layers, Operand.layers + numbers[Operand.depth] * Layer.SIZE);
  return `${kind} ${shapeNumbers.join()} ${layers.join()}`;
}

/**
 * Stages a placed shape as the first operand, or throws. The slow path also takes over if a user's getter staged
 * another shape meanwhile, or grew the memory, which empties `numbers`.
 */
export function stageOne(caller: string, name: string, placed: unknown): void {
  const staging = (stagings = (stagings + 1) & 0xfffffff);
  const numbers = views().operands;
  if (write(numbers, 0, placed) && staging === stagings && numbers.length > 0) return;
  stageSlowPath(caller, [name], [placed]);
}

export function stageTwo(caller: string, a: unknown, b: unknown, nameA = 'a', nameB = 'b'): void {
  const staging = (stagings = (stagings + 1) & 0xfffffff);
  const numbers = views().operands;
  if (write(numbers, 0, a) && write(numbers, Operand.SIZE, b) && staging === stagings && numbers.length > 0) return;
  stageSlowPath(caller, [nameA, nameB], [a, b]);
}
