import { Status } from './abi.generated.js';
import { MASK_LIMITS } from './limits.js';
import { Unwinding } from './linker.js';

const REASONS: Record<Exclude<Status, Status.ok>, string> = {
  [Status.outOfMemory]: 'out of memory. Call dispose() on the masks, meshes and worlds that are no longer needed',
  [Status.disposed]: 'a shape was disposed',
  [Status.badArgument]: 'an argument is out of range',
  [Status.placementOutOfRange]: 'the combined position, pivot or scale of a shape is beyond ±1e15',
  [Status.maskTooLarge]: `the result would be too large: a mask has ${MASK_LIMITS}`,
  [Status.tooManyVertices]: 'the outline has over 2^22 vertices, counting where it crosses itself',
  [Status.tooManyObjects]:
    'there would be over 2^22 masks, compounds, hierarchies or worlds. Call dispose() on those that are no longer needed',
  [Status.noInside]: 'the polygon has no inside: its points must enclose some area by its fill rule',
  [Status.nestedTooDeep]: 'compounds nest over 64 deep',
  [Status.tooManyShapes]: 'a compound would hold over 2^22 shapes, counting those of nested ones',
  [Status.notConvex]: 'a polygon is not convex',
  [Status.tooManyPairs]:
    'more pairs overlap than the limit allows. It is 2^24, unless a world was given another `maxPairs`',
  [Status.tooManyBodies]: 'a world holds at most 2^22 bodies',
  [Status.tilemapInTile]: 'a tile cannot hold a tilemap',
};

/** The error for a negative status that the module gave. */
export function errorOf(caller: string, status: number): Error {
  const failure: keyof typeof REASONS = status;
  return new (failure === Status.disposed ? TypeError : RangeError)(`${caller}: ${REASONS[failure]}`);
}

/** The status with which the module unwound a call. Anything else that was thrown is thrown again. */
export function statusOf(thrown: unknown): number {
  if (thrown instanceof Unwinding) return thrown.status;
  throw thrown;
}
