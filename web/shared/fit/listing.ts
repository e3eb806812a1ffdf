import type { Channel, Runtime } from '../../runtime/runtime.js';

type FitRuntime = Runtime<Channel & { listFit(takesPoints: number, fit: number, k: number): number }>;

/** What a module lists for a fit of the points, or without them, of the staged operand. Nothing for an empty source. */
export function takeFit(runtime: FitRuntime, caller: string, fit: number, points?: Float64Array, k = 0): Float64Array {
  const length = runtime.call(caller, (core) => {
    if (points) runtime.sendList(points);
    return core.listFit(points ? 1 : 0, fit, k);
  });
  return runtime.takeList(length);
}
