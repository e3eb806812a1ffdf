import { type Fields, isObject, wrongType } from '../../runtime/check.js';
import { liveHandle } from '../../runtime/runtime.js';
import { MAX_NESTING } from '../../runtime/limits.js';
import { STATE, type State, worldHandle } from './state.js';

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
export abstract class Member<T = unknown> {
  /** @internal */
  [AT]: number;
  /** @internal */
  readonly [STATE]: State<Member>;
  /** @internal */
  readonly [INDEX]: number;
  /** @internal */
  readonly [SERIAL]: number;
  /** @internal */
  [DATA]: T;

  /** @internal Just after the module has added it, and replied with its address. */
  constructor(state: State<Member>, index: number, data: T) {
    this[AT] = (state.runtime.views().results[0] / 8) | 0;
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
export function checkWritable(caller: string, body: Member): void {
  liveHandle(caller, 'its world', body[STATE].link);
  if (body[AT] === 0) throw new TypeError(`${caller}: this body was removed from its world`);
}

/** @internal */
export function checkNotWithin(body: Member, shape: unknown): void {
  for (let inner = shape, depth = 0; isObject(inner) && depth <= MAX_NESTING; inner = inner.shape, depth++) {
    if (inner === (body as unknown)) throw new RangeError('body.shape: a body cannot be its own shape');
  }
}

/** @internal Refuses the one option that a placed shape has and a body has not. */
export function checkNoTransform({ transform }: Fields, matrixKey: string): void {
  if (isObject(transform) && matrixKey in transform)
    throw new TypeError('world.add: a body takes a pose, and no transform. Add { shape, transform } as its shape');
}

/** @internal Puts it in its world's list of moved bodies. Its link in that list is that many words into it. */
export function touch(body: Member, linkOffset: number): void {
  const { runtime, firstTouchedAt } = body[STATE];
  const { views } = runtime;
  const index = body[INDEX];
  // Read last, since the trap of a proxy around the body may have removed it.
  const at = body[AT];
  const { words } = views();
  const next = 2 * at + linkOffset;
  if (at === 0 || words[next] !== 0) return;
  words[next] = words[firstTouchedAt];
  words[firstTouchedAt] = index + 2;
}

/** @internal */
export function isIn(value: unknown, state: State<unknown>): value is Member {
  return (
    value instanceof Member &&
    value[STATE].link.handle === state.link.handle &&
    value[STATE].runtime.core === state.runtime.core
  );
}

/** @internal Its index, or -1 if it was removed. Throws unless it is a body of that world. */
export function indexIn(caller: string, name: string, value: unknown, state: State<unknown>): number {
  if (!(value instanceof Member)) throw wrongType(caller, name, 'a body, as world.add returns it', value);
  worldHandle(caller, state);
  if (!isIn(value, state)) throw new RangeError(`${caller}: ${name} belongs to another world`);
  return value[AT] === 0 ? -1 : value[INDEX];
}
