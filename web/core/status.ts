import { MASK_LIMITS } from '../limits.js';
import { core, type Core, OUT_OF_MEMORY } from './instance.js';

const OUT_OF_MEMORY_STATUS = -1;

/** By the statuses of cpp/core/status.hpp, from -1 down. */
const REFUSALS: [ErrorConstructor, string][] = [
  [RangeError, 'out of memory. Call dispose() on the masks that are no longer needed'],
  [TypeError, 'a mask was disposed'],
  [RangeError, 'an argument is out of range'],
  [RangeError, 'the combined position, pivot or scale of a shape is beyond ±1e15'],
  [RangeError, `the result would be too large: a mask has ${MASK_LIMITS}`],
  [RangeError, 'the outline has over 2^22 vertices'],
  [RangeError, 'there would be over 2^22 masks. Call dispose() on those that are no longer needed'],
];

export function refusal(caller: string, status: number): Error {
  const [Kind, reason] = REFUSALS[-1 - status];
  return new Kind(`${caller}: ${reason}`);
}

/** Runs one call into the module. Returns its answer, or throws its refusal. */
export function call(caller: string, job: (core: Core) => number): number {
  let answer = OUT_OF_MEMORY_STATUS;
  try {
    answer = job(core());
  } catch (error) {
    if (error !== OUT_OF_MEMORY) throw error;
  }
  if (answer < 0) throw refusal(caller, answer);
  return answer;
}
