import { Limit } from '../../runtime/abi.generated.js';
import { checkCoordinate } from '../../runtime/check.js';
import { MAX_COORDINATE } from '../../runtime/limits.js';
import { type BodyBase, checkWritable, INDEX, RECORD_OFFSET } from '../../shared/world/body.js';
import { STATE } from '../../shared/world/state.js';
import { BodyRecord } from '../abi.generated.js';
import { views } from '../channel.js';

// A body's position and rotation live in the module's memory, in a Body struct, so setting one is a single store. A
// `field` is an offset in that struct.
//
// An engine boxes a number for each call that it does not inline, and inlines only so much code into one caller. So a
// body's accessors pass their numbers through `stashed`, and what they call is short, with each rare case set apart.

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

/** Reads from a body that was removed, or through views that are out of date. */
function readRarely(body: Posed, field: number): void {
  const at = body[RECORD_OFFSET];
  ({ numbers, words } = views());
  stashed.value = at === 0 ? body[LAST_POSE][field] : numbers[at + field];
}

/** @internal */
export function readPose(body: Posed, field: number): Stash {
  const at = body[RECORD_OFFSET];
  const view = numbers;
  if (at && view.length) stashed.value = view[at + field];
  else readRarely(body, field);
  return stashed;
}

/** Throws if the body was removed or the value is invalid. Otherwise the views were only out of date. */
function writeRarely(body: Posed, field: number): void {
  const { value } = stashed;
  checkWritable(`body.${KEYS[field]}`, body);
  stashed.value = checkCoordinate(`body.${KEYS[field]}`, KEYS[field], value);
  ({ numbers, words } = views());
  writeStashed(body, field);
}

/** @internal Stores the value, and adds the body to its world's dirty list as `markDirty` does. */
export function writeStashed(body: Posed, field: number): void {
  const value = stashed.value;
  const head = body[STATE].firstDirtyAt;
  const index = body[INDEX];
  // Read last: if the body is behind a proxy, the reads above can run user code that removes it.
  const at = body[RECORD_OFFSET];
  const view = numbers;
  if (!(at && view.length && typeof value === 'number' && Math.abs(value) <= MAX_COORDINATE)) {
    writeRarely(body, field);
  } else if (view[at + field] !== value) {
    view[at + field] = value;
    const links = words;
    const next = at * 2 + BodyRecord.nextDirty;
    if (links[next]) return;
    links[next] = links[head];
    links[head] = index + Limit.dirtyLinkBias;
  }
}
