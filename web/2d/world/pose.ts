import { checkCoordinate } from '../../runtime/check.js';
import { MAX_COORDINATE } from '../../runtime/limits.js';
import { type BodyBase, checkWritable, INDEX, linkDirty, RECORD_OFFSET } from '../../shared/world/body.js';
import { STATE } from '../../shared/world/state.js';
import { BodyRecord } from '../abi.generated.js';
import { views } from '../channel.js';

// A body's position and rotation live in the module's memory, in a Body struct, so setting one is a single store. A
// `field` is an offset in that struct.
//
// An engine boxes a number for each call that it does not inline, and is sure to inline only the tiniest functions. So
// a body's accessors pass their numbers through `stashed`, and not as arguments or results. The rest is kept short,
// since a caller inlines only so much in all.

/** @internal The key of the pose that a removed body had, by field. */
export const LAST_POSE = Symbol('hitmask last pose');

type Posed = BodyBase & { [LAST_POSE]: readonly number[] };

const KEYS: Record<number, string> = {
  [BodyRecord.position]: 'x',
  [BodyRecord.position + 1]: 'y',
  [BodyRecord.rotation]: 'rotation',
};

/** A class of its own, so that no other object can make the engine box its field. */
class Stash {
  value = NaN;
}
/** @internal A setter's value may be anything, until `writeStashed` has checked it. */
export const stashed = new Stash();

/** Views of the module's memory. They are empty until the first use, and once the memory has grown. */
let numbers: Float64Array = new Float64Array(0);
let words: Uint32Array = new Uint32Array(0);

function renewViews(): void {
  ({ numbers, words } = views());
}

/** @internal */
export function readPose(body: Posed, field: number): { value: number } {
  const at = body[RECORD_OFFSET];
  if (numbers.length === 0) renewViews();
  stashed.value = at === 0 ? body[LAST_POSE][field] : numbers[at + field];
  return stashed;
}

/** Throws if the body was removed or the value is invalid. Otherwise only the views were out of date. */
function throwOrRenew(body: Posed, field: number, value: unknown): void {
  checkWritable(`body.${KEYS[field]}`, body);
  checkCoordinate(`body.${KEYS[field]}`, KEYS[field], value);
  renewViews();
}

/** @internal */
export function writeStashed(body: Posed, field: number): void {
  const { value } = stashed;
  const { firstDirtyAt } = body[STATE];
  const index = body[INDEX];
  // Read last: if the body is behind a proxy, the reads above can run user code that removes it.
  const at = body[RECORD_OFFSET];
  if (!(typeof value === 'number' && Math.abs(value) <= MAX_COORDINATE && at !== 0 && numbers.length !== 0))
    throwOrRenew(body, field, value);
  const view = numbers;
  if (view[at + field] === value) return;
  view[at + field] = value;
  linkDirty(words, 2 * at + BodyRecord.nextDirty, firstDirtyAt, index);
}
