#pragma once

#include <bit>
#include <cstdint>

namespace hitmask {

/// Pseudo-random bits that depend only on the seed and the counter. The mixing is SplitMix64's.
inline std::uint64_t hashToBits(double seed, int counter) {
  std::uint64_t bits =
      std::bit_cast<std::uint64_t>(seed + 0) + 0x9e3779b97f4a7c15 * static_cast<std::uint64_t>(counter + 2);
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

/// The same as a number in [0, 1).
inline double hashToUnit(double seed, int counter) {
  return static_cast<double>(hashToBits(seed, counter) >> 11) * 0x1p-53;
}

}  // namespace hitmask
