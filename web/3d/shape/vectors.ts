import {
  checkCoordinate,
  type Fields,
  isCoordinate,
  isList,
  isObject,
  wrongType,
  wrongValue,
} from '../../runtime/check.js';
import { MAX_VERTICES } from '../../runtime/limits.js';
import type { Quaternion, Vec3 } from '../types.js';

// Reads vectors and quaternions, as objects or arrays. The `write*` functions are the fast path, and return false for
// invalid input. The `check*` functions throw an error that says what is wrong.

const KEYS = ['x', 'y', 'z', 'w'];

export function writeVec(numbers: Float64Array, at: number, value: unknown): boolean {
  if (!isObject(value)) return false;
  const isNamed = !Array.isArray(value) && value.x !== undefined;
  const x = isNamed ? value.x : (value as Fields)[0];
  const y = isNamed ? value.y : (value as Fields)[1];
  const z = isNamed ? value.z : (value as Fields)[2];
  if (!(isCoordinate(x) && isCoordinate(y) && isCoordinate(z))) return false;
  numbers[at] = x;
  numbers[at + 1] = y;
  numbers[at + 2] = z;
  return true;
}

/** Writes a quaternion, or the identity for undefined. False if it is invalid or zero. */
export function writeQuaternion(numbers: Float64Array, at: number, value: unknown): boolean {
  if (value === undefined) {
    numbers[at] = numbers[at + 1] = numbers[at + 2] = 0;
    numbers[at + 3] = 1;
    return true;
  }
  if (!writeVec(numbers, at, value)) return false;
  const w = Array.isArray(value) ? (value[3] as unknown) : ((value as Fields).w ?? (value as Fields)[3]);
  if (!isCoordinate(w)) return false;
  numbers[at + 3] = w;
  return w !== 0 || numbers[at] !== 0 || numbers[at + 1] !== 0 || numbers[at + 2] !== 0;
}

function checkParts(caller: string, name: string, value: unknown, count: number): number[] {
  const keys = KEYS.slice(0, count);
  if (!isObject(value)) throw wrongType(caller, name, `{ ${keys.join(', ')} } or [${keys.join(', ')}]`, value);
  const isNamed = !isList(value);
  return keys.map((key, i) =>
    checkCoordinate(caller, isNamed ? `${name}.${key}` : `${name}[${i}]`, value[isNamed ? key : i]),
  );
}

export const vecAt = (numbers: ArrayLike<number>, at: number): Vec3 => ({
  x: numbers[at],
  y: numbers[at + 1],
  z: numbers[at + 2],
});

export function putVec(numbers: Float64Array, at: number, { x, y, z }: Vec3): void {
  numbers[at] = x;
  numbers[at + 1] = y;
  numbers[at + 2] = z;
}

export const quaternionAt = (numbers: ArrayLike<number>, at: number): Quaternion => ({
  ...vecAt(numbers, at),
  w: numbers[at + 3],
});

export function checkVec(caller: string, name: string, value: unknown): Vec3 {
  if (isObject(value)) {
    const { x, y, z } = value;
    if (isCoordinate(x) && isCoordinate(y) && isCoordinate(z)) return { x, y, z };
  }
  return vecAt(checkParts(caller, name, value, 3), 0);
}

export function checkQuaternion(caller: string, name: string, value: unknown = [0, 0, 0, 1]): Quaternion {
  const parts = checkParts(caller, name, value, 4);
  if (parts.every((part) => part === 0)) throw wrongValue(caller, name, 'a quaternion with a length', value);
  return quaternionAt(parts, 0);
}

export function checkScale(caller: string, name: string, value: unknown = 1): Vec3 {
  if (typeof value !== 'number') return checkVec(caller, name, value);
  return { x: checkCoordinate(caller, name, value), y: value, z: value };
}

/** Reads points into a flat array: x0, y0, z0, x1… `stride` and `offset` apply to input that is flat numbers. */
export function readPoints(
  caller: string,
  name: string,
  points: unknown,
  { stride = 3, offset = 0, maxCount = MAX_VERTICES } = {},
): Float64Array {
  if (!isList(points)) throw wrongType(caller, name, 'a list of vectors or of numbers', points);
  const { length } = points;
  const isFlat = typeof points[0] === 'number';
  const count = isFlat ? Math.max(0, Math.floor((length - offset - 3) / stride) + 1) : length;
  if (count > maxCount)
    throw new RangeError(`${caller}: ${name} must have at most 2^22 vertices or triangles, but has ${count} vertices`);
  if (isFlat && stride === 3 && (length - offset) % 3 !== 0) {
    throw new RangeError(`${caller}: ${name} must hold an x, a y and a z for each point, but has ${length} numbers`);
  }
  const numbers = new Float64Array(3 * count);
  for (let i = 0; i < count; i++) {
    if (isFlat) {
      for (let axis = 0, at = offset + i * stride; axis < 3; axis++, at++) {
        const value = points[at];
        numbers[3 * i + axis] = isCoordinate(value) ? value : checkCoordinate(caller, `${name}[${at}]`, value);
      }
    } else if (!writeVec(numbers, 3 * i, points[i])) {
      numbers.set(checkParts(caller, `${name}[${i}]`, points[i], 3), 3 * i);
    }
  }
  return numbers;
}

export function triplesOf(numbers: Float64Array): [number, number, number][] {
  return Array.from({ length: numbers.length / 3 }, (_, i) => [numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]]);
}
