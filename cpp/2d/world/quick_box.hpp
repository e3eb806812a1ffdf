#pragma once

#include <numbers>

#include "2d/world/body.hpp"

namespace hitmask {

/// A body's box in few instructions: its own box under the nearest of some turns, with a margin for the rest of the
/// angle, and cut down to the box of its outer circle.
class QuickBoxes {
 public:
  /// Call this before the first use.
  static void prepare() {
    for (int step = 0; step < steps; step++) {
      const glm::vec2 along = toVec(direction(step * angleOfStep)), sizes = glm::abs(along);
      table[step] = {F32x4{-along.x, -along.y, along.x, along.y}, F32x4{along.y, -along.x, -along.y, along.x},
                     F32x4{sizes.x, sizes.y, sizes.x, sizes.y}, F32x4{sizes.y, sizes.x, sizes.y, sizes.x}};
    }
  }

  /// False if the margin would dwarf the body, as it does where its outer circle is endless.
  [[gnu::always_inline]] static bool write(const Body& body, Box& box) {
    using simd::F64x2;
    const double inSteps = body.rotation * (1 / angleOfStep), rounded = inSteps + 0x1.8p52;
    const double rest = std::abs(inSteps - (rounded - 0x1.8p52)) + std::abs(inSteps) * 1e-15;
    const float margin = static_cast<float>(rest) * static_cast<float>(1.001 * angleOfStep) * body.outer;
    if (!(margin <= body.half.x + body.half.y)) [[unlikely]] {
      return false;
    }
    const auto& shares = table[static_cast<unsigned>(std::bit_cast<std::uint64_t>(rounded)) % steps];
    const F32x4 turned =
        (shares[0] * body.centre.x + shares[1] * body.centre.y) + (shares[2] * body.half.x + shares[3] * body.half.y);
    const F32x4 reach = simd::lesser(turned + margin, simd::splat(body.outer));
    const auto position = simd::load<F64x2>(&body.position), sizes = simd::magnitudes(position);
    const F64x2 rounding = (sizes + F64x2{sizes[1], sizes[0]}) * 1e-14;
    simd::store(&box.min, position - (simd::widenLow(reach) + rounding));
    simd::store(&box.max, position + (simd::widenLow(__builtin_shufflevector(reach, reach, 2, 3, 2, 3)) + rounding));
    return true;
  }

 private:
  using F32x4 = simd::F32x4;

  static constexpr int steps = 128;
  static constexpr double angleOfStep = 2 * std::numbers::pi / steps;
  /// How far the box reaches left, up, right and down, for a unit of each of its centre and its half size.
  static inline std::array<std::array<F32x4, 4>, steps> table;
};

}  // namespace hitmask
