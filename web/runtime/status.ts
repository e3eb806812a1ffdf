import { MASK_LIMITS } from './limits.js';

/** What the module throws, through its own frames, when it abandons a call. It has no stack to collect. */
export class Abandoned {
  constructor(readonly status: number) {}
}

/** By the statuses of cpp/base/status.hpp, from -1 down. */
const REFUSALS: [ErrorConstructor, string][] = [
  [RangeError, 'out of memory. Call dispose() on the masks, meshes and worlds that are no longer needed'],
  [TypeError, 'a shape was disposed'],
  [RangeError, 'an argument is out of range'],
  [RangeError, 'the combined position, pivot or scale of a shape is beyond ±1e15'],
  [RangeError, `the result would be too large: a mask has ${MASK_LIMITS}`],
  [RangeError, 'the outline has over 2^22 vertices, counting where it crosses itself'],
  [
    RangeError,
    'there would be over 2^22 masks, compounds, hierarchies or worlds. Call dispose() on those that are no longer needed',
  ],
  [RangeError, 'the polygon has no inside: its points must enclose some area by the even-odd rule'],
  [RangeError, 'compounds nest over 64 deep'],
  [RangeError, 'a compound would hold over 2^22 shapes, counting those of nested ones'],
  [RangeError, 'a polygon is not convex'],
  [RangeError, 'more pairs overlap than the limit allows. It is 2^24, unless a world was given another `maxPairs`'],
  [RangeError, 'a world holds at most 2^22 bodies'],
];

export function refusal(caller: string, status: number): Error {
  const [Kind, reason] = REFUSALS[-1 - status];
  return new Kind(`${caller}: ${reason}`);
}

/** The status of an abandoned call. Any other error is thrown on. */
export function statusOf(error: unknown): number {
  if (error instanceof Abandoned) return error.status;
  throw error;
}
