import {
  checkCoordinate,
  checkObject,
  type Fields,
  isCoordinate,
  isList,
  isObject,
  wrongType,
  wrongValue,
} from '../../runtime/check.js';
import { MAX_NESTING } from '../../runtime/limits.js';
import { isSameRuntime } from '../../runtime/runtime.js';
import { BodyBase, INDEX, RECORD_OFFSET } from '../../shared/world/body.js';
import { STATE } from '../../shared/world/state.js';
import { Layer, Operand, PoseNumbers, ProxyKind } from '../abi.generated.js';
import { views } from '../channel.js';
import { runtime } from '../instance.js';
import { checkShape, writeShape } from './bare-shape.js';
import { checkQuaternion, checkScale, checkVec, writeQuaternion, writeVec } from './vectors.js';

// Staging: writing a placed shape into the module's memory as an Operand, for the next call to read. A placed shape is
// a bare shape inside any number of wrappers, each of which is `{ shape }` with a pose or a `transform`.

/** Counts stagings, to detect a user's getter that starts one during another, and so overwrites the operands. */
let stagings = 0;

/** A shape to stage where only the poses around it matter. */
export const PLACEHOLDER = { kind: 'sphere', center: [0, 0, 0], radius: 0 };

export const isWrapper = (placed: unknown): placed is Fields => isObject(placed) && placed.shape !== undefined;

/** Wraps `shape` in the wrapper's pose or matrix. */
export function underPoseOf({ position, quaternion, scale, transform }: Fields, shape: unknown): Fields {
  return transform === undefined || transform === null ? { shape, position, quaternion, scale } : { shape, transform };
}

/** A live body of a 3D world is staged by its index, so it keeps working after its shape is disposed. */
function isLiveBody(placed: object): placed is BodyBase {
  const { [RECORD_OFFSET]: at = 0 } = placed as Partial<BodyBase>;
  return at !== 0 && placed instanceof BodyBase && isSameRuntime(placed[STATE].runtime, runtime);
}

function writeMatrix(numbers: Float64Array, at: number, transform: unknown): boolean {
  const elements = isObject(transform) ? transform.elements : undefined;
  if (!isList(elements) || elements.length !== 16) return false;
  numbers[at + Layer.isMatrix] = 1;
  for (let i = 0, next = at + Layer.matrix; i < 16; i++) {
    const value = elements[i];
    if (!isCoordinate(value)) return false;
    if (i % 4 < 3) numbers[next++] = value;
    else if (Math.abs(value - Number(i === 15)) > 1e-9) return false;
  }
  return true;
}

function writePose(numbers: Float64Array, at: number, { position, quaternion, scale = 1 }: Fields): boolean {
  numbers[at + Layer.isMatrix] = 0;
  const positionAt = at + Layer.pose + PoseNumbers.position;
  const scaleAt = at + Layer.pose + PoseNumbers.scale;
  if (position === undefined) numbers[positionAt] = numbers[positionAt + 1] = numbers[positionAt + 2] = 0;
  else if (!writeVec(numbers, positionAt, position)) return false;
  if (isCoordinate(scale)) numbers[scaleAt] = numbers[scaleAt + 1] = numbers[scaleAt + 2] = scale;
  else if (!writeVec(numbers, scaleAt, scale)) return false;
  return writeQuaternion(numbers, at + Layer.pose + PoseNumbers.quaternion, quaternion);
}

/** Writes a placed shape as the Operand at `start`. False if it is invalid, or its hull is not prepared yet. */
function write(numbers: Float64Array, start: number, placed: unknown): boolean {
  for (let depth = 0; isObject(placed); depth++) {
    numbers[start + Operand.depth] = depth;
    const { shape } = placed;
    if (shape === undefined) return writeShape(numbers, start, placed);
    if (isLiveBody(placed)) {
      numbers[start + Operand.kind] = ProxyKind.body;
      numbers[start + Operand.handle] = placed[STATE].ref.handle;
      numbers[start + Operand.numbers] = placed[INDEX];
      return true;
    }
    if (depth === MAX_NESTING) break;
    const { transform } = placed;
    const at = start + Operand.layers + depth * Layer.SIZE;
    if (
      !(transform === undefined || transform === null
        ? writePose(numbers, at, placed)
        : writeMatrix(numbers, at, transform))
    )
      break;
    placed = shape;
  }
  return false;
}

function checkMatrix(caller: string, name: string, transform: unknown): void {
  const { elements } = checkObject(caller, name, transform);
  if (!isList(elements) || elements.length !== 16) throw wrongType(caller, `${name}.elements`, '16 numbers', elements);
  for (let i = 0; i < 16; i++) {
    const value = checkCoordinate(caller, `${name}.elements[${i}]`, elements[i]);
    const expected = Number(i === 15);
    if (i % 4 === 3 && Math.abs(value - expected) > 1e-9)
      throw wrongValue(caller, `${name}.elements[${i}]`, `${expected}, as in a matrix without perspective`, value);
  }
}

/** Throws unless the placed shape is valid. Prepares its points if need be, so that `write` will succeed. */
function checkPlaced(caller: string, argument: string, placed: unknown): void {
  for (let depth = 0, name = argument; ; depth++, name += '.shape') {
    if (!isObject(placed)) throw wrongType(caller, name, 'a shape, or an object with a `shape`', placed);
    const { shape, position = [0, 0, 0], quaternion, scale, transform } = placed;
    if (shape === undefined) {
      checkShape(caller, name, placed);
      return;
    }
    if (isLiveBody(placed)) return;
    if (depth === MAX_NESTING) throw new RangeError(`${caller}: ${argument} nests over ${MAX_NESTING} deep`);
    if (transform === undefined || transform === null) {
      checkVec(caller, `${name}.position`, position);
      checkQuaternion(caller, `${name}.quaternion`, quaternion);
      checkScale(caller, `${name}.scale`, scale);
    } else {
      checkMatrix(caller, `${name}.transform`, transform);
    }
    placed = shape;
  }
}

/**
 * Stages input that is invalid or not prepared yet, or whose getters call the library. It writes to a copy first, which
 * such a call cannot overwrite.
 */
function stageSlowPath(caller: string, names: string[], operands: unknown[]): void {
  const copy = new Float64Array(operands.length * Operand.SIZE);
  operands.forEach((placed, index) => {
    if (write(copy, index * Operand.SIZE, placed)) return;
    checkPlaced(caller, names[index], placed);
    if (!write(copy, index * Operand.SIZE, placed))
      throw new TypeError(`${caller}: ${names[index]} was changed or disposed while it was being read`);
  });
  views().operands.set(copy);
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

export function stageTwo(caller: string, a: unknown, b: unknown): void {
  const staging = (stagings = (stagings + 1) & 0xfffffff);
  const numbers = views().operands;
  if (write(numbers, 0, a) && write(numbers, Operand.SIZE, b) && staging === stagings && numbers.length > 0) return;
  stageSlowPath(caller, ['a', 'b'], [a, b]);
}
