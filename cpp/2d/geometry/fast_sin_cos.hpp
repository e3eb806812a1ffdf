#pragma once

#include <array>
#include <numbers>

#include "2d/geometry/placement.hpp"

namespace hitmask {

/// A fast approximation of direction(), from a table and a short Taylor series. Within 1e-7 for angles up to maxAngle.
class FastSinCos {
 public:
  static constexpr double maxAngle = 1e8;

  /// Call this before the first use.
  static void prepare() {
    for (int step = 0; step < std::ssize(table); step++) table[step] = direction(step * angleOfStep);
  }

  [[gnu::always_inline]] static simd::F64x2 at(double angle) {
    const double rounded = angle * (1 / angleOfStep) + 0x1.8p52, rest = angle - (rounded - 0x1.8p52) * angleOfStep;
    const auto step = static_cast<unsigned>(std::bit_cast<std::uint64_t>(rounded)) % steps;
    const double square = rest * rest;
    return table[step] * (1 - square / 2) + table[step + steps / 4] * (rest - rest * square * (1.0 / 6));
  }

 private:
  static constexpr int steps = 128;
  static constexpr double angleOfStep = 2 * std::numbers::pi / steps;
  static inline std::array<simd::F64x2, steps + steps / 4> table;
};

}  // namespace hitmask
