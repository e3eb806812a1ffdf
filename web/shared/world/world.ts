/// <reference lib="esnext.disposable" preserve="true" />
import { DetectReply, PairSpan, Stats } from '../../runtime/abi.generated.js';
import { checkChoice, checkOptions, checkWhole, wrongType } from '../../runtime/check.js';
import { DEFAULT_MAX_PAIRS } from '../../runtime/limits.js';
import { aliasDispose, attach } from '../../runtime/ref.js';
import type { Runtime } from '../../runtime/runtime.js';
import { type BodyBase, bodyIndexIn, DETACH } from './body.js';
import { detectionOf } from './pairs.js';
import { type State, STATE, type WorldCore, worldHandle } from './state.js';
import { statsFrom, type WorldStats } from './stats.js';

const STATS = Symbol('hitmask stats');

/** The base class of the 2D and 3D `World`: keeps the bodies, and detects their overlapping pairs. */
export abstract class WorldBase<B extends BodyBase, Detection> {
  /** @internal */
  declare readonly [STATE]: State<B>;
  /** @internal */
  declare readonly [STATS]: Float64Array;
  /** The same as `dispose`, for `using`. */
  declare [Symbol.dispose]: () => void;

  static {
    aliasDispose(WorldBase.prototype);
  }

  /** @internal */
  constructor(
    runtime: Runtime,
    core: WorldCore,
    options: unknown,
    broadPhases: Record<string, number>,
    boundKinds: Record<string, number>,
  ) {
    const caller = 'new World';
    const { broadPhase, bounds, maxPairs = DEFAULT_MAX_PAIRS } = checkOptions(caller, options);
    const index = checkChoice(caller, 'broadPhase', broadPhase, broadPhases);
    const bound = checkChoice(caller, 'bounds', bounds, boundKinds);
    const pairLimit = checkWhole(caller, 'maxPairs', maxPairs, 0, 2 ** 31 - 1);
    const ref = { handle: runtime.call(caller, () => core.createWorld(index, bound, pairLimit)) };
    const firstDirtyAt = (runtime.views().reply[0] / 4) | 0;
    const state = { runtime, core, ref, firstDirtyAt, bodies: [], removed: new Map(), size: 0, added: 0 };
    attach(this, STATE, state);
    attach(this, STATS, new Float64Array(Stats.SIZE));
    runtime.watch(state, ref);
  }

  /** The number of bodies in the world. */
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
    const index = bodyIndexIn('world.remove', 'body', body, state);
    if (index < 0) return;
    if (state.runtime.call('world.remove', state.core.removeBody, state.ref.handle, index))
      state.removed.set(index, body);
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

  /** Iterates over the bodies, in order of index. */
  *[Symbol.iterator](): IterableIterator<B> {
    worldHandle('world', this[STATE]);
    for (const body of this[STATE].bodies) if (body) yield body;
  }

  /**
   * Lists each overlapping pair once, except pairs of two static bodies. The result's `entered` and `exited` list the
   * pairs that began and ceased to overlap since the last call.
   * @example
   * world.detect().entered.forEach((a, b) => explode(a.data, b.data));
   */
  detect(): Detection {
    const state = this[STATE];
    state.runtime.call('world.detect', () => state.core.detectPairs(worldHandle('world.detect', state)));
    const { reply, words } = state.runtime.views();
    this[STATS].set(reply.subarray(DetectReply.stats, DetectReply.stats + Stats.SIZE));
    const indicesAt = (at: number): Uint32Array => {
      const first = reply[at + PairSpan.address] / 4;
      return words.slice(first, first + 2 * reply[at + PairSpan.count]);
    };
    return detectionOf(
      state,
      [DetectReply.current, DetectReply.entered, DetectReply.exited].map(indicesAt),
    ) as Detection;
  }

  /** Frees the world now. Its bodies count as removed, and their shapes stay usable. */
  dispose(): void {
    const state = this[STATE];
    for (const body of state.bodies) body?.[DETACH]();
    state.bodies.length = state.size = 0;
    state.removed.clear();
    state.runtime.release(state.ref);
  }
}
