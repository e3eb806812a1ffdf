import { checkCoordinate, checkObject, type Fields, isCoordinate, isObject } from '../check.js';
import { MAX_NESTING } from '../limits.js';
import { LINK, type Linked, linkOf, notAMask } from './handle.js';
import { LAYER_SIZE, OPERAND_HEADER, OPERAND_SIZE, views } from './instance.js';

// Writing placed shapes where the module's queries read them. See Operand in cpp/bindings/exchange.hpp.

const POSE = 0;
const MATRIX = 1;
const POSE_KEYS = ['x', 'y', 'rotation', 'scaleX', 'scaleY', 'pivotX', 'pivotY'];
const MATRIX_KEYS = ['a', 'b', 'c', 'd', 'e', 'f'];

/** Counts stagings, to notice one that a getter of the user's starts in the middle of another. */
let stagings = 0;

const pick = (fields: Fields, keys: string[]): Fields => Object.fromEntries(keys.map((key) => [key, fields[key]]));

/** The shape under a plain copy of a wrapper's pose or matrix. */
export function underPoseOf(wrapper: Fields, shape: unknown): Fields {
  const { x, y, rotation, scaleX, scaleY, pivotX, pivotY, transform } = wrapper;
  if (transform === undefined || transform === null) return { shape, x, y, rotation, scaleX, scaleY, pivotX, pivotY };
  return { shape, transform: isObject(transform) ? pick(transform, MATRIX_KEYS) : transform };
}

/** A copy without getters. It keeps whatever is wrong with the original. */
function copyPlaced(placed: unknown, depth = 0): unknown {
  if (!isObject(placed) || linkOf(placed) || depth > MAX_NESTING) return placed;
  const { shape } = placed;
  return shape === undefined ? placed : underPoseOf(placed, copyPlaced(shape, depth + 1));
}

/** Throws the error for a placed shape that could not be written. */
function explain(caller: string, argument: string, placed: unknown): void {
  let name = argument;
  for (let depth = 0; !linkOf(placed)?.handle; depth++, name += '.shape') {
    if (!isObject(placed) || placed.shape === undefined) {
      throw notAMask(caller, name, 'a shape, or an object with a `shape`', placed);
    }
    if (depth === MAX_NESTING) throw new RangeError(`${caller}: ${argument} nests over ${MAX_NESTING} deep`);
    if (placed.transform === undefined) {
      for (const key of POSE_KEYS)
        if (placed[key] !== undefined) checkCoordinate(caller, `${name}.${key}`, placed[key]);
    } else {
      const matrix = checkObject(caller, `${name}.transform`, placed.transform);
      for (const key of MATRIX_KEYS) checkCoordinate(caller, `${name}.transform.${key}`, matrix[key]);
    }
    placed = placed.shape;
  }
}

function writeMatrix(numbers: Float64Array, at: number, matrix: unknown): boolean {
  if (!isObject(matrix)) return false;
  const { a, b, c, d, e, f } = matrix;
  if (!(isCoordinate(a) && isCoordinate(b) && isCoordinate(c) && isCoordinate(d))) return false;
  if (!(isCoordinate(e) && isCoordinate(f))) return false;
  numbers[at] = MATRIX;
  numbers[at + 1] = a;
  numbers[at + 2] = b;
  numbers[at + 3] = c;
  numbers[at + 4] = d;
  numbers[at + 5] = e;
  numbers[at + 6] = f;
  return true;
}

function writePose(numbers: Float64Array, at: number, pose: Fields): boolean {
  const { x = 0, y = 0, rotation = 0, scaleX = 1, scaleY = 1, pivotX = 0, pivotY = 0 } = pose;
  if (!(isCoordinate(x) && isCoordinate(y) && isCoordinate(rotation))) return false;
  if (!(isCoordinate(scaleX) && isCoordinate(scaleY) && isCoordinate(pivotX) && isCoordinate(pivotY))) return false;
  numbers[at] = POSE;
  numbers[at + 1] = x;
  numbers[at + 2] = y;
  numbers[at + 3] = rotation;
  numbers[at + 4] = scaleX;
  numbers[at + 5] = scaleY;
  numbers[at + 6] = pivotX;
  numbers[at + 7] = pivotY;
  return true;
}

/** False if anything is wrong with it. */
function write(numbers: Float64Array, start: number, placed: unknown): boolean {
  for (let depth = 0; isObject(placed); depth++) {
    const link = (placed as Linked)[LINK];
    if (link !== undefined) {
      numbers[start] = link.handle;
      numbers[start + 1] = depth;
      return link.handle !== 0;
    }
    if (depth === MAX_NESTING) break;
    const { shape, transform } = placed;
    const at = start + OPERAND_HEADER + depth * LAYER_SIZE;
    const hasMatrix = transform !== undefined && transform !== null;
    if (!(hasMatrix ? writeMatrix(numbers, at, transform) : writePose(numbers, at, placed))) break;
    placed = shape;
  }
  return false;
}

/** The slow way, for input that is wrong, or whose getters call the library. */
function stageCarefully(caller: string, names: string[], operands: unknown[]): void {
  const copies = operands.map((placed) => copyPlaced(placed));
  copies.forEach((placed, index) => {
    explain(caller, names[index], placed);
    write(views().operands, index * OPERAND_SIZE, placed);
  });
}

export function stageOne(caller: string, name: string, placed: unknown): void {
  const staging = (stagings = (stagings + 1) & 0xfffffff);
  const numbers = views().operands;
  if (write(numbers, 0, placed) && staging === stagings && numbers.length > 0) return;
  stageCarefully(caller, [name], [placed]);
}

export function stageTwo(caller: string, a: unknown, b: unknown, nameA = 'a', nameB = 'b'): void {
  const staging = (stagings = (stagings + 1) & 0xfffffff);
  const numbers = views().operands;
  if (write(numbers, 0, a) && write(numbers, OPERAND_SIZE, b) && staging === stagings && numbers.length > 0) return;
  stageCarefully(caller, [nameA, nameB], [a, b]);
}
