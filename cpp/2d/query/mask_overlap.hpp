#pragma once

#include <optional>

#include "2d/mask/aligned.hpp"
#include "2d/mask/grid_relation.hpp"
#include "2d/mask/transformed.hpp"

/// Overlap tests for two placed masks. The setup takes longer than the bitwise kernel, so the fast paths are in this
/// header to be inlined, which keeps the placements in registers.
namespace hitmask {

/// Whether the two pixel grids differ only by a translation.
inline bool areAligned(const PlacedMask& a, const PlacedMask& b) {
  const auto differ = [&](int axis) { return lanes(a.placement.linear[axis]) != lanes(b.placement.linear[axis]); };
  return !simd::any(simd::as<simd::U32x4>(differ(0) | differ(1)));
}

inline double pixelArea(const PlacedMask& shape) {
  return std::abs(shape.placement.determinant);
}

[[gnu::always_inline]] inline bool overlapsInlined(const PlacedMask& a, const PlacedMask& b) {
  if (a.placement.isCollapsed() || b.placement.isCollapsed()) return false;
  GridRelation relation(a, b);
  if (areAligned(a, b)) return alignedOverlaps(a.mask, b.mask, relation.offset());
  const bool swaps = pixelArea(a) < pixelArea(b);
  if (swaps) relation.swap(b.placement.inverseLinear() * b.placement.towards(a.placement));
  return transformedOverlaps(swaps ? b.mask : a.mask, swaps ? a.mask : b.mask, relation);
}

bool overlaps(const PlacedMask& a, const PlacedMask& b);

/// A conservative early out: whether the masks' bounding circles about their pivots are disjoint. It holds for any
/// rotation, and so needs no sine or cosine.
inline bool areFarApart(const Mask& a, const Pose& poseA, const Mask& b, const Pose& poseB) {
  const auto squared = [](simd::F64x2 v) { return (v * v)[0] + (v * v)[1]; };
  const auto squaredRadius = [&](const Mask& mask, const Pose& pose) {
    const simd::F64x2 size = lanes({mask.width(), mask.height()}) * mask.pixelSize();
    return squared(simd::greater(lanes(pose.pivot), size - lanes(pose.pivot)) * lanes(pose.scale));
  };
  // (r + s)^2 is at most 2 (r^2 + s^2), and equal for sprites of one size.
  return squared(lanes(poseB.position) - lanes(poseA.position)) >
         2 * (squaredRadius(a, poseA) + squaredRadius(b, poseB));
}

/// The fast path for masks that are only translated. Returns nothing if the answer could depend on the tolerance, a
/// position is huge or not finite, or a pixel size is not 1.
inline std::optional<bool> overlapsIfClearCut(const Mask& a, Vec positionA, const Mask& b, Vec positionB) {
  using simd::as, simd::F64x2, simd::U32x4;
  // Within `nearby` of the origin the tolerance is below `clearly`, so a fractional offset above `clearly` is real.
  constexpr double nearby = 1e8, clearly = 1e-6;
  const F64x2 offset = lanes(positionB) - lanes(positionA), whole = simd::floor(offset), fraction = offset - whole;
  const auto spills = as<U32x4>(fraction != 0);
  const auto isUnclear = spills & as<U32x4>(simd::magnitudes(fraction - 0.5) > 0.5 - clearly);
  const auto isNearby = as<U32x4>(simd::magnitudes(lanes(positionA)) + simd::magnitudes(lanes(positionB)) < nearby);
  if (simd::any(isUnclear | ~isNearby) || a.pixelSize() != 1 || b.pixelSize() != 1) return std::nullopt;
  const simd::I32x4 shift = simd::wholeToInts(whole);
  return alignedOverlaps(a.summary(), b.summary(), shift[0], shift[2], static_cast<int>(spills[0] & 1),
                         static_cast<int>(spills[2] & 1));
}

}  // namespace hitmask
