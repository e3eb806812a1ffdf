#pragma once

#include "2d/mask/aligned.hpp"
#include "2d/mask/mask.hpp"
#include "math/tolerance.hpp"

namespace hitmask {

/// How the pixel grids of two masks, a and b, lie on each other. Neither placement may be collapsed.
struct GridRelation {
  Linear toB;
  Linear toA;
  /// b's corner, in a's pixels. Points are taken relative to it before they are mapped, which keeps the edge between
  /// two pixels of a the same for both, however small b is.
  Vec cornerOfB;
  /// How far shapes may sink into each other across each axis of a grid, in that grid's pixels.
  Vec toleranceA;
  Vec toleranceB;

  [[gnu::always_inline]] GridRelation(const PlacedMask& a, const PlacedMask& b) {
    const Linear worldToA = a.placement.inverseLinear(), worldToB = b.placement.inverseLinear();
    const Vec unitInA = unitSquareExtent(worldToA), unitInB = unitSquareExtent(worldToB);
    // At most the least width of either grid's pixels, and over 0.7 of it.
    const double thickness = 1 / largest(greater(unitInA, unitInB));
    const double tolerance = touchTolerance(thickness, greater(a.reach(), b.reach()));
    toB = worldToB * a.placement.linear;
    toA = worldToA * b.placement.linear;
    cornerOfB = worldToA * a.placement.towards(b.placement);
    toleranceA = tolerance * unitInA;
    toleranceB = tolerance * unitInB;
  }

  /// Makes this the relation of b to a.
  void swap(Vec cornerOfA) {
    std::swap(toA, toB);
    std::swap(toleranceA, toleranceB);
    cornerOfB = cornerOfA;
  }

  Vec pointInB(Vec pointInA) const { return toB * (pointInA - cornerOfB); }
  Box boxInB(const Box& boxInA) const { return boxInA.shifted(-cornerOfB).mapped(toB); }

  /// Those pixels of a, among the given ones, that the box around those of b reaches.
  PixelRect pixelsNear(const PixelRect& pixelsA, const PixelRect& pixelsB) const {
    if (pixelsA.isEmpty() || pixelsB.isEmpty()) return PixelRect::none();
    const Box box = pixelsB.box().mapped(toA).shifted(cornerOfB);
    // A box thinner than rounding must not fall between two pixels.
    constexpr double margin = 1e-6;
    return pixelsA.cellsIn({box.min - margin, box.max + margin});
  }

  /// Whether the box around those pixels of a is clear of those of b.
  bool isApart(const PixelRect& pixelsA, const PixelRect& pixelsB) const {
    const Box box = boxInB(pixelsA.box()), other = pixelsB.box();
    return simd::any(simd::as<simd::U32x4>((lanes(box.max) < lanes(other.min)) | (lanes(box.min) > lanes(other.max))));
  }

  /// For grids whose pixels have the same size and direction.
  GridOffset offset() const {
    return {AxisOffset::from(cornerOfB.x, toleranceA.x), AxisOffset::from(cornerOfB.y, toleranceA.y)};
  }
};

}  // namespace hitmask
