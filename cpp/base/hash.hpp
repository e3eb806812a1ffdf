#pragma once

#include <bit>
#include <cstdint>

namespace hitmask {

/// A pseudo-random number in [0, 1) that depends only on the seed and the counter. The mixing is SplitMix64's.
inline double hashToUnit(double seed, int counter) {
  std::uint64_t bits =
      std::bit_cast<std::uint64_t>(seed + 0) + 0x9e3779b97f4a7c15 * static_cast<std::uint64_t>(counter + 2);
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return static_cast<double>((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

}  // namespace hitmask
