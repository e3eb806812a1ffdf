#pragma once

#include <numbers>

#include "2d/world/body.hpp"

namespace hitmask {

/// Computes a body's world AABB without trigonometry. The local AABB is rotated by the nearest angle in a table, grown
/// by a margin for the residual angle, and clipped to the AABB of the bounding circle.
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

  /// Writes the AABB. Returns false instead if the margin would dwarf the body, as when its outerRadius is infinite.
  [[gnu::always_inline]] static bool write(const Body& body, Box& box) {
    using simd::F64x2;
    // Adding 0x1.8p52 rounds to the nearest integer, and leaves that integer in the low bits.
    const double inSteps = body.rotation * (1 / angleOfStep), rounded = inSteps + 0x1.8p52;
    const double residual = std::abs(inSteps - (rounded - 0x1.8p52)) + std::abs(inSteps) * 1e-15;
    const float margin = static_cast<float>(residual) * static_cast<float>(1.001 * angleOfStep) * body.outerRadius;
    if (!(margin <= body.halfExtents.x + body.halfExtents.y)) [[unlikely]] {
      return false;
    }
    const auto& weights = table[static_cast<unsigned>(std::bit_cast<std::uint64_t>(rounded)) % steps];
    const F32x4 turned = (weights[0] * body.centre.x + weights[1] * body.centre.y) +
                         (weights[2] * body.halfExtents.x + weights[3] * body.halfExtents.y);
    const F32x4 reach = simd::lesser(turned + margin, simd::splat(body.outerRadius));
    const auto position = simd::load<F64x2>(&body.position), sizes = simd::magnitudes(position);
    const F64x2 roundOff = (sizes + F64x2{sizes[1], sizes[0]}) * 1e-14;
    simd::store(&box.min, position - (simd::widenLow(reach) + roundOff));
    simd::store(&box.max, position + (simd::widenLow(__builtin_shufflevector(reach, reach, 2, 3, 2, 3)) + roundOff));
    return true;
  }

 private:
  using F32x4 = simd::F32x4;

  static constexpr int steps = 128;
  static constexpr double angleOfStep = 2 * std::numbers::pi / steps;
  /// For each angle, the weights of centre.x, centre.y, halfExtents.x and halfExtents.y in the AABB's extent to the
  /// left, up, right and down.
  static inline std::array<std::array<F32x4, 4>, steps> table;
};

}  // namespace hitmask
