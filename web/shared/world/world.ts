/// <reference lib="esnext.disposable" preserve="true" />
import { checkChoice, checkOptions, checkWhole, wrongType } from '../../runtime/check.js';
import { aliasDispose, attach } from '../../runtime/runtime.js';
import { DEFAULT_MAX_PAIRS } from '../../runtime/limits.js';
import { DETACH, indexIn, type Member } from './body.js';
import { detectionOf } from './pairs.js';
import { STATE, type State, worldHandle, type WorldRuntime } from './state.js';
import { statsFrom, type WorldStats } from './stats.js';

const STATS = Symbol('hitmask stats');

/** What a world is in both 2D and 3D: its bodies, and their pairs. */
export abstract class Population<B extends Member, Detection> {
  /** @internal */
  declare readonly [STATE]: State<B>;
  /** @internal */
  declare readonly [STATS]: Float64Array;
  /** The same as `dispose`, for `using`. */
  declare [Symbol.dispose]: () => void;

  static {
    aliasDispose(Population.prototype);
  }

  /** @internal */
  constructor(runtime: WorldRuntime, options: unknown, indexNames: readonly string[], boundsNames: readonly string[]) {
    const caller = 'new World';
    const { broadPhase, bounds, maxPairs = DEFAULT_MAX_PAIRS } = checkOptions(caller, options);
    const index = checkChoice(caller, 'broadPhase', broadPhase, indexNames);
    const bound = checkChoice(caller, 'bounds', bounds, boundsNames);
    const most = checkWhole(caller, 'maxPairs', maxPairs, 0, 2 ** 31 - 1);
    const link = { handle: runtime.call(caller, (core) => core.createWorld(index, bound, most)) };
    const firstTouchedAt = (runtime.views().results[0] / 4) | 0;
    const state = { runtime, link, firstTouchedAt, bodies: [], leavers: new Map(), size: 0, added: 0 };
    attach(this, STATE, state);
    attach(this, STATS, new Float64Array(6));
    runtime.watch(state, link);
  }

  /** How many bodies it has. */
  get size(): number {
    worldHandle('world.size', this[STATE]);
    return this[STATE].size;
  }

  /** What the last `detect()` did, and how long that took. */
  get stats(): WorldStats {
    worldHandle('world.stats', this[STATE]);
    return statsFrom(this[STATS]);
  }

  /** Removes a body, unless it is gone already. The next `detect()` reports its pairs as exited. */
  remove(body: B): void {
    const state = this[STATE];
    const index = indexIn('world.remove', 'body', body, state);
    if (index < 0) return;
    if (state.runtime.call('world.remove', (core) => core.removeBody(state.link.handle, index)))
      state.leavers.set(index, body);
    body[DETACH]();
    state.bodies[index] = undefined;
    state.size--;
  }

  /** Removes every body. */
  clear(): void {
    worldHandle('world.clear', this[STATE]);
    for (const body of this) this.remove(body);
  }

  /** The body that has this index now. */
  body(index: number): B | undefined {
    worldHandle('world.body', this[STATE]);
    if (typeof index !== 'number') throw wrongType('world.body', 'index', 'a number', index);
    return this[STATE].bodies[index];
  }

  /** The bodies, by index. */
  *[Symbol.iterator](): IterableIterator<B> {
    worldHandle('world', this[STATE]);
    for (const body of this[STATE].bodies) if (body) yield body;
  }

  /**
   * Each overlapping pair once, but never two static bodies, with those that began and ended since the last call.
   * @example
   * world.detect().entered.forEach((a, b) => explode(a.data, b.data));
   */
  detect(): Detection {
    const state = this[STATE];
    state.runtime.call('world.detect', (core) => core.detectPairs(worldHandle('world.detect', state)));
    const { results, words } = state.runtime.views();
    this[STATS].set(results.subarray(0, 6));
    const indicesAt = (at: number): Uint32Array => words.slice(results[at] / 4, results[at] / 4 + 2 * results[at + 1]);
    return detectionOf(state, [6, 8, 10].map(indicesAt)) as Detection;
  }

  /** Frees the world now. Its bodies count as removed, and their shapes stay usable. */
  dispose(): void {
    const state = this[STATE];
    for (const body of state.bodies) body?.[DETACH]();
    state.bodies.length = state.size = 0;
    state.leavers.clear();
    state.runtime.release(state.link);
  }
}
