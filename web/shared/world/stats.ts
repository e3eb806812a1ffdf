import { Stats } from '../../runtime/abi.generated.js';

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

/** @internal Reads a Stats struct. */
export function statsFrom(numbers: ArrayLike<number>): WorldStats {
  return {
    boundTests: numbers[Stats.boundTests],
    exactTests: numbers[Stats.exactTests],
    falseHits: numbers[Stats.falseHits],
    cachedPairs: numbers[Stats.cachedPairs],
    broadMilliseconds: numbers[Stats.broadMilliseconds],
    narrowMilliseconds: numbers[Stats.narrowMilliseconds],
  };
}
