import { Stats } from '../../runtime/abi.generated.js';

/**
 * The terms of the cost model T = Nv·Cv + Np·Cp, for the last `detect()`. N counts tests, and C is the cost of one.
 * @example
 * const { boundTests, exactTests }: WorldStats = world.stats;
 */
export interface WorldStats {
  /** Nv: the pairs whose bounding shapes were tested. */
  boundTests: number;
  /** Np: the pairs that passed the bounding test, and were tested exactly. */
  exactTests: number;
  /** The exactly tested pairs that did not overlap. */
  falseHits: number;
  /** The overlapping pairs that kept their answer without a test. */
  cachedPairs: number;
  /** The time of the broad phase: the spatial index and the bounding-shape tests. */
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
