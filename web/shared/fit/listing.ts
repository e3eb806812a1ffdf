import type { Runtime } from '../../runtime/runtime.js';

/** The binding that fits a bounding shape. */
type ListFit = (takesPoints: boolean, fit: number, k: number) => number;

/** Fits a shape to `points`, or else to the staged operand. Returns the module's list: empty for an empty source. */
export function takeFit(
  { call, sendList, takeList }: Runtime,
  listFit: ListFit,
  caller: string,
  fit: number,
  points?: Float64Array,
  k = 0,
): Float64Array {
  const length = call(caller, () => {
    if (points) sendList(points);
    return listFit(points !== undefined, fit, k);
  });
  return takeList(length);
}
