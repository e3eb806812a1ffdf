import { Interval } from '../runtime/abi.generated.js';

/** Reads an Interval struct. */
export const intervalAt = (numbers: Float64Array, at: number): [min: number, max: number] => [
  numbers[at + Interval.min],
  numbers[at + Interval.max],
];
