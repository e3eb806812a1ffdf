import { wrongType } from '../../runtime/check.js';
import { type BodyBase, SERIAL } from './body.js';
import type { State } from './state.js';

/** What `Pairs` is in both 2D and 3D. */
export interface PairsOf<B> extends Iterable<[B, B]> {
  readonly length: number;
  /** The bodies' indices: a0, b0, a1, b1... with a < b. */
  readonly indices: Uint32Array;
  /** This and iteration skip a body that was removed meanwhile, except in `exited`. */
  forEach(visit: (a: B, b: B) => void): void;
}

const BODY_AT = Symbol('hitmask pairs');

class PairList<B> {
  readonly length: number;
  /** By a position in the indices. */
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

/** @internal Takes the indices of the current, entered and exited pairs, and forgets the removed. */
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
  // Looked up now, since they must be found after they are removed too.
  const parted = new Array<B | undefined>(exited.length);
  for (let at = 0; at < exited.length; at++) parted[at] = bodies[exited[at]];
  if (removed.size > 0) exited.forEach((index, at) => (parted[at] ??= removed.get(index)));
  removed.clear();
  return Object.assign(whileLive(current), {
    entered: whileLive(entered),
    exited: new PairList(exited, (at) => parted[at]),
  });
}
