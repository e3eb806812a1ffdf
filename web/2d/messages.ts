import { MatrixNumbers, RectReply } from './abi.generated.js';
import type { Matrix, Region, Vec } from './types.js';

// Reading and writing the 2D structs that several bindings share.

export const vecAt = (numbers: Float64Array, at: number): Vec => ({ x: numbers[at], y: numbers[at + 1] });

export function putVec(numbers: Float64Array, at: number, x: number, y: number): void {
  numbers[at] = x;
  numbers[at + 1] = y;
}

export const matrixAt = (numbers: Float64Array, at: number): Matrix => ({
  a: numbers[at + MatrixNumbers.a],
  b: numbers[at + MatrixNumbers.b],
  c: numbers[at + MatrixNumbers.c],
  d: numbers[at + MatrixNumbers.d],
  e: numbers[at + MatrixNumbers.e],
  f: numbers[at + MatrixNumbers.f],
});

/** Reads a RectReply. */
export function regionFrom(reply: Float64Array): Region {
  const { x, y } = vecAt(reply, RectReply.corner);
  return { x, y, width: reply[RectReply.size], height: reply[RectReply.size + 1] };
}
