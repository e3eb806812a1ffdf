import { Limit } from '../../runtime/abi.generated.js';
import { type Fields, isObject, wrongType } from '../../runtime/check.js';
import { MAX_NESTING } from '../../runtime/limits.js';
import { liveHandle } from '../../runtime/ref.js';
import { isSameRuntime } from '../../runtime/runtime.js';
import { type State, STATE, worldHandle } from './state.js';

/** @internal Where a body is among the memory's float64s, or 0 once it is removed. */
export const AT = Symbol('hitmask body');
/** @internal */
export const INDEX = Symbol('hitmask index');
/** @internal */
export const SERIAL = Symbol('hitmask serial');
/** @internal Lets a body be read without the module, which may then use its place again. */
export const DETACH = Symbol('hitmask detach');
const DATA = Symbol('hitmask data');

/** What a body is in both 2D and 3D. */
export abstract class BodyBase<T = unknown> {
  /** @internal */
  [AT]: number;
  /** @internal */
  readonly [STATE]: State<BodyBase>;
  /** @internal */
  readonly [INDEX]: number;
  /** @internal */
  readonly [SERIAL]: number;
  /** @internal */
  [DATA]: T;

  /** @internal Just after the module has added it, and replied with its address. */
  constructor(state: State<BodyBase>, index: number, data: T) {
    this[AT] = (state.runtime.views().reply[0] / 8) | 0;
    this[STATE] = state;
    this[INDEX] = index;
    this[SERIAL] = ++state.added;
    this[DATA] = data;
    state.bodies[index] = this;
    state.size++;
  }

  /** Its place in `setPoses` and in `indices`. */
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
    this[AT] = 0;
  }
}

/** @internal */
export function checkWritable(caller: string, body: BodyBase): void {
  liveHandle(caller, 'its world', body[STATE].ref);
  if (body[AT] === 0) throw new TypeError(`${caller}: this body was removed from its world`);
}

/** @internal */
export function checkNotWithin(body: BodyBase, shape: unknown): void {
  for (let inner = shape, depth = 0; isObject(inner) && depth <= MAX_NESTING; inner = inner.shape, depth++) {
    if (inner === (body as unknown)) throw new RangeError('body.shape: a body cannot be its own shape');
  }
}

/** @internal Refuses the one option that a placed shape has and a body has not. */
export function checkNoTransform({ transform }: Fields, matrixKey: string): void {
  if (isObject(transform) && matrixKey in transform)
    throw new TypeError('world.add: a body takes a pose, and no transform. Add { shape, transform } as its shape');
}

/** @internal Adds a moved body to its world's dirty list. Its link is that many 32-bit words into its record. */
export function markDirty(body: BodyBase, linkOffset: number): void {
  const { runtime, firstDirtyAt } = body[STATE];
  const { views } = runtime;
  const index = body[INDEX];
  // Read last, since the trap of a proxy around the body may have removed it.
  const at = body[AT];
  const { words } = views();
  const next = 2 * at + linkOffset;
  if (at === 0 || words[next] !== 0) return;
  words[next] = words[firstDirtyAt];
  words[firstDirtyAt] = index + Limit.dirtyLinkBias;
}

/** @internal */
export function isIn(value: unknown, state: State<unknown>): value is BodyBase {
  return (
    value instanceof BodyBase &&
    value[STATE].ref.handle === state.ref.handle &&
    isSameRuntime(value[STATE].runtime, state.runtime)
  );
}

/** @internal Its index, or -1 if it was removed. Throws unless it is a body of that world. */
export function indexIn(caller: string, name: string, value: unknown, state: State<unknown>): number {
  if (!(value instanceof BodyBase)) throw wrongType(caller, name, 'a body, as world.add returns it', value);
  worldHandle(caller, state);
  if (!isIn(value, state)) throw new RangeError(`${caller}: ${name} belongs to another world`);
  return value[AT] === 0 ? -1 : value[INDEX];
}
