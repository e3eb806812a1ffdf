import { wrongType } from '../../runtime/check.js';
import { type BodyBase, SERIAL } from './body.js';
import type { State } from './state.js';

/** The members of `Pairs`, in both 2D and 3D. */
export interface PairsOf<B> extends Iterable<[B, B]> {
  readonly length: number;
  /** The bodies' indices: a0, b0, a1, b1... with a < b. */
  readonly indices: Uint32Array;
  /** Visits each pair. Like iteration, skips a pair whose body was removed since `detect()`, except in `exited`. */
  forEach(visit: (a: B, b: B) => void): void;
}

const BODY_AT = Symbol('hitmask pairs');

class PairList<B> {
  readonly length: number;
  /** Looks up the body for a position in `indices`. Undefined makes iteration skip the pair. */
  readonly [BODY_AT]: (at: number) => B | undefined;

  constructor(
    readonly indices: Uint32Array,
    bodyAt: (at: number) => B | undefined,
  ) {
    this.length = indices.length / 2;
    this[BODY_AT] = bodyAt;
  }

  forEach(visit: (a: B, b: B) => void): void {
    if (typeof visit !== 'function') throw wrongType('pairs.forEach', 'visit', 'a function', visit);
    const bodyAt = this[BODY_AT];
    for (let at = 0; at < 2 * this.length; at += 2) {
      const a = bodyAt(at);
      const b = bodyAt(at + 1);
      if (a !== undefined && b !== undefined) visit(a, b);
    }
  }

  *[Symbol.iterator](): Generator<[B, B]> {
    const bodyAt = this[BODY_AT];
    for (let at = 0; at < 2 * this.length; at += 2) {
      const a = bodyAt(at);
      const b = bodyAt(at + 1);
      if (a !== undefined && b !== undefined) yield [a, b];
    }
  }
}

/** @internal Builds the result of `detect()` from the body indices of its three pair lists. Clears `state.removed`. */
export function detectionOf<B extends BodyBase>(
  state: State<B>,
  [current, entered, exited]: Uint32Array[],
): PairsOf<B> & { entered: PairsOf<B>; exited: PairsOf<B> } {
  const { bodies, removed, added } = state;
  const whileLive = (indices: Uint32Array): PairsOf<B> =>
    new PairList(indices, (at) => {
      const body = bodies[indices[at]];
      return body !== undefined && body[SERIAL] <= added ? body : undefined;
    });
  // Exited pairs name removed bodies too, so their bodies are looked up now rather than during iteration.
  const exitedBodies = new Array<B | undefined>(exited.length);
  for (let at = 0; at < exited.length; at++) exitedBodies[at] = bodies[exited[at]];
  if (removed.size > 0) exited.forEach((index, at) => (exitedBodies[at] ??= removed.get(index)));
  removed.clear();
  return Object.assign(whileLive(current), {
    entered: whileLive(entered),
    exited: new PairList(exited, (at) => exitedBodies[at]),
  });
}
