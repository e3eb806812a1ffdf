#pragma once

#include "2d/mask/aligned.hpp"
#include "2d/mask/mask.hpp"
#include "math/tolerance.hpp"

namespace hitmask {

/// The affine maps between the pixel grids of two masks, a and b. Neither placement may be collapsed.
struct GridRelation {
  Linear toB;
  Linear toA;
  /// b's origin, in a's pixels. Points are taken relative to it before they are mapped, which keeps the edge between
  /// two pixels of a the same for both, however small b is.
  Vec cornerOfB;
  /// The touch tolerance along each axis of a grid, in that grid's pixels.
  Vec toleranceA;
  Vec toleranceB;

  [[gnu::always_inline]] GridRelation(const PlacedMask& a, const PlacedMask& b) {
    const Linear worldToA = a.placement.inverseLinear(), worldToB = b.placement.inverseLinear();
    const Vec unitInA = unitSquareExtent(worldToA), unitInB = unitSquareExtent(worldToB);
    // Between 0.7 and 1 times the least width of either grid's pixels, in world units.
    const double thickness = 1 / largest(greater(unitInA, unitInB));
    const double tolerance = touchTolerance(thickness, greater(a.reach(), b.reach()));
    toB = product(worldToB, a.placement.linear);
    toA = product(worldToA, b.placement.linear);
    cornerOfB = product(worldToA, a.placement.towards(b.placement));
    toleranceA = product(unitInA, tolerance);
    toleranceB = product(unitInB, tolerance);
  }

  /// Exchanges the roles of a and b. `cornerOfA` is a's origin in b's pixels.
  void swap(Vec cornerOfA) {
    std::swap(toA, toB);
    std::swap(toleranceA, toleranceB);
    cornerOfB = cornerOfA;
  }

  Vec pointInB(Vec pointInA) const { return product(toB, toVec(lanes(pointInA) - lanes(cornerOfB))); }
  Box boxInB(const Box& boxInA) const { return boxInA.mapped(toB, cornerOfB); }

  /// The part of a's solid bounds that the AABB of b's octagon, in a's grid, reaches.
  [[gnu::always_inline]] PixelRect pixelsNear(const Mask::Summary& a, const Mask::Summary& b) const {
    if (b.solid.isEmpty()) return PixelRect::none();
    const Box box = b.octagon.mapped(toA).shifted(cornerOfB);
    // A box thinner than rounding error must not fall between two pixels.
    constexpr double margin = 1e-6;
    return a.solid.cellsIn({box.min - margin, box.max + margin});
  }

  /// Whether the AABB of a's octagon, in b's grid, is disjoint from b's solid bounds.
  bool isApart(const Mask::Summary& a, const Mask::Summary& b) const {
    const Box box = a.octagon.mapped(toB, cornerOfB), other = b.octagon.box;
    return simd::any(simd::as<simd::U32x4>((lanes(box.max) < lanes(other.min)) | (lanes(box.min) > lanes(other.max))));
  }

  /// Only for grids whose pixels have the same size and orientation.
  GridOffset offset() const {
    return {AxisOffset::from(cornerOfB.x, toleranceA.x), AxisOffset::from(cornerOfB.y, toleranceA.y)};
  }
};

}  // namespace hitmask
