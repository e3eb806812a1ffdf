#pragma once

namespace hitmask {

/// Broad-phase and narrow-phase counts and timings for one detect().
struct Stats {
  double boundTests = 0;
  double exactTests = 0;
  double falseHits = 0;
  double cachedPairs = 0;
  double broadMilliseconds = 0;
  double narrowMilliseconds = 0;
};

}  // namespace hitmask
