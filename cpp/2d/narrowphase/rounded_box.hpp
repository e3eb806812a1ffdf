#pragma once

#include <optional>

#include "math/box.hpp"

namespace hitmask {

/// An axis-aligned rect, or a circle if the size is zero, that is translated by `move` but not rotated or scaled.
struct RoundedBox {
  Vec corner;
  Vec size;
  double radius;
  Vec move;
};

/// A closed-form overlap test. Returns nullopt if the answer could depend on the touch tolerance, or a number is out of
/// range.
inline std::optional<bool> overlapsIfClearCut(const RoundedBox& a, const RoundedBox& b) {
  using simd::F64x2, simd::greater, simd::lesser, simd::magnitudes;
  const F64x2 sizeA = lanes(a.size), sizeB = lanes(b.size), zero{};
  const F64x2 sizes = magnitudes(sizeA) + magnitudes(sizeB) + (a.radius + b.radius);
  const F64x2 reaches = magnitudes(lanes(a.corner)) + magnitudes(lanes(a.move)) + magnitudes(lanes(b.corner)) +
                        magnitudes(lanes(b.move)) + sizes;
  const double reach = reaches[0] + reaches[1];
  if (!(reach <= maxCoordinate && a.radius >= 0 && b.radius >= 0)) return std::nullopt;

  const F64x2 offset = (lanes(b.move) - lanes(a.move)) + (lanes(b.corner) - lanes(a.corner));
  const F64x2 gaps =
      greater(offset + lesser(sizeB, zero) - greater(sizeA, zero), lesser(sizeA, zero) - offset - greater(sizeB, zero));
  const double outside = glm::length(toVec(greater(gaps, zero))), inside = hitmask::greater(gaps[0], gaps[1]);
  const double gap = outside + hitmask::lesser(inside, 0) - (a.radius + b.radius);
  const double unclear = 2 * (sizeTolerance * (sizes[0] + sizes[1]) + coordinateTolerance * reach);
  return std::abs(gap) > unclear ? std::optional(gap < 0) : std::nullopt;
}

/// The same for two circles, whose sizes it does not read.
inline std::optional<bool> circlesOverlapIfClearCut(const RoundedBox& a, const RoundedBox& b) {
  const auto sumOf = [](Vec v) { return std::abs(v.x) + std::abs(v.y); };
  const double radii = a.radius + b.radius;
  const double reach = (sumOf(a.corner) + sumOf(a.move)) + (sumOf(b.corner) + sumOf(b.move)) + radii;
  if (!(reach <= maxCoordinate && a.radius >= 0 && b.radius >= 0)) return std::nullopt;

  const Vec offset = (b.move - a.move) + (b.corner - a.corner);
  const double excess = glm::dot(offset, offset) - radii * radii;
  // Never so small that the squares could have underflowed.
  const double unclear = 8 * (sizeTolerance * radii + coordinateTolerance * reach) + 1e-140;
  return std::abs(excess) > unclear * (2 * radii + unclear) ? std::optional(excess < 0) : std::nullopt;
}

}  // namespace hitmask
