/**
 * The terms of the cost model T = Nv·Cv + Np·Cp, for the last `detect()`.
 * @example
 * const { boundTests, exactTests }: WorldStats = world.stats;
 */
export interface WorldStats {
  /** Nv: the pairs whose bounding shapes were tested. */
  boundTests: number;
  /** Np: those that passed, and were tested exactly. */
  exactTests: number;
  /** Those of them that did not overlap. */
  falseHits: number;
  /** The overlapping pairs that kept their answer without a test. */
  cachedPairs: number;
  /** The time of the index and the bounding shapes. */
  broadMilliseconds: number;
  narrowMilliseconds: number;
}

/** @internal From Stats in cpp/shared/stats.hpp. */
export function statsFrom(numbers: ArrayLike<number>): WorldStats {
  return {
    boundTests: numbers[0],
    exactTests: numbers[1],
    falseHits: numbers[2],
    cachedPairs: numbers[3],
    broadMilliseconds: numbers[4],
    narrowMilliseconds: numbers[5],
  };
}
