import { Limit } from '../../runtime/abi.generated.js';
import { type Fields, isObject, wrongType } from '../../runtime/check.js';
import { MAX_NESTING } from '../../runtime/limits.js';
import { liveHandle } from '../../runtime/ref.js';
import { isSameRuntime } from '../../runtime/runtime.js';
import { type State, STATE, worldHandle } from './state.js';

/** @internal The key of the offset of a body's record in the module's memory, in float64s. 0 once removed. */
export const RECORD_OFFSET = Symbol('hitmask body');
/** @internal The key of a body's index in its world. A removed body's index is reused. */
export const INDEX = Symbol('hitmask index');
/** @internal The key of a body's serial number: the order in which it was added. Never reused. */
export const SERIAL = Symbol('hitmask serial');
/** @internal The key of the method that cuts a body off from its record, which the module may then reuse. */
export const DETACH = Symbol('hitmask detach');
const DATA = Symbol('hitmask data');

/** The base class of the 2D and 3D `Body`. */
export abstract class BodyBase<T = unknown> {
  /** @internal */
  [RECORD_OFFSET]: number;
  /** @internal */
  readonly [STATE]: State<BodyBase>;
  /** @internal */
  readonly [INDEX]: number;
  /** @internal */
  readonly [SERIAL]: number;
  /** @internal */
  [DATA]: T;

  /** @internal Call this just after the module has added the body, while the reply holds its record's address. */
  constructor(state: State<BodyBase>, index: number, data: T) {
    this[RECORD_OFFSET] = (state.runtime.views().reply[0] / 8) | 0;
    this[STATE] = state;
    this[INDEX] = index;
    this[SERIAL] = ++state.added;
    this[DATA] = data;
    state.bodies[index] = this;
    state.size++;
  }

  /** The body's position in the lists of `world.setPoses`, and its number in a pair list's `indices`. */
  get index(): number {
    return this[INDEX];
  }

  get data(): T {
    return this[DATA];
  }
  set data(data: T) {
    checkWritable('body.data', this);
    this[DATA] = data;
  }

  /** @internal */
  [DETACH](): void {
    this[RECORD_OFFSET] = 0;
  }
}

/** @internal */
export function checkWritable(caller: string, body: BodyBase): void {
  liveHandle(caller, 'its world', body[STATE].ref);
  if (body[RECORD_OFFSET] === 0) throw new TypeError(`${caller}: this body was removed from its world`);
}

/** @internal */
export function checkNotWithin(body: BodyBase, shape: unknown): void {
  for (let inner = shape, depth = 0; isObject(inner) && depth <= MAX_NESTING; inner = inner.shape, depth++) {
    if (inner === (body as unknown)) throw new RangeError('body.shape: a body cannot be its own shape');
  }
}

/** @internal Throws if a body's options hold a `transform` matrix: a placed shape takes one, but a body does not. */
export function checkNoTransform({ transform }: Fields, matrixKey: string): void {
  if (isObject(transform) && matrixKey in transform)
    throw new TypeError('world.add: a body takes a pose, and no transform. Add { shape, transform } as its shape');
}

/**
 * @internal Adds a moved body to its world's dirty list, a linked list in the module's memory. The body's link lies
 * `linkOffset` 32-bit words into its record, and is 0 while the body is not listed.
 */
export function markDirty(body: BodyBase, linkOffset: number): void {
  const { runtime, firstDirtyAt } = body[STATE];
  const { views } = runtime;
  const index = body[INDEX];
  // Read last: if the body is behind a proxy, the reads above can run user code that removes it.
  const at = body[RECORD_OFFSET];
  const { words } = views();
  const next = 2 * at + linkOffset;
  if (at === 0 || words[next] !== 0) return;
  words[next] = words[firstDirtyAt];
  words[firstDirtyAt] = index + Limit.dirtyLinkBias;
}

/** @internal */
export function isBodyOf(value: unknown, state: State<unknown>): value is BodyBase {
  return (
    value instanceof BodyBase &&
    value[STATE].ref.handle === state.ref.handle &&
    isSameRuntime(value[STATE].runtime, state.runtime)
  );
}

/** @internal The body's index, or -1 if it was removed. Throws unless `value` is a body of this world. */
export function bodyIndexIn(caller: string, name: string, value: unknown, state: State<unknown>): number {
  if (!(value instanceof BodyBase)) throw wrongType(caller, name, 'a body, as world.add returns it', value);
  worldHandle(caller, state);
  if (!isBodyOf(value, state)) throw new RangeError(`${caller}: ${name} belongs to another world`);
  return value[RECORD_OFFSET] === 0 ? -1 : value[INDEX];
}
