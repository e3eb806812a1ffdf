#pragma once

#include "2d/geometry/trapezoids.hpp"
#include "2d/narrowphase/quick_sat.hpp"
#include "broadphase/box_tree.hpp"

namespace hitmask {

/// A polygon prepared for queries. It may be concave, have holes or cross itself: the even-odd rule decides what is
/// inside. Unless it is small and convex, it is decomposed into trapezoids under a BVH.
struct Polygon {
  Rings rings;
  /// The corners of a convex polygon, clockwise on a canvas (y down). Empty if the polygon is not convex.
  Vector<Vec> hull;
  /// The hull laid out for float32 SAT. Empty unless the polygon is convex with at most SatPolygon::maxCorners corners.
  SatPolygon quickHull;
  /// The trapezoidal decomposition. Empty if the polygon is convex and small enough to be one Convex.
  Vector<Trapezoid> pieces;
  /// A BVH over `pieces`.
  BoxTree tree;
  double area = 0;
  /// Roughly the mean width: 2 * area / perimeter.
  double thickness = 0;
  Box box;
  /// The distance from the centre of `box` to the farthest vertex.
  double radius = 0;

  Polygon() = default;
  /// Unwinds the call if the rings have no inside, or too many vertices.
  explicit Polygon(Rings source);

  /// Lets the allocations outlive an unwound call: see base/memory.hpp.
  void keep();
  std::size_t bytes() const;
};

}  // namespace hitmask
