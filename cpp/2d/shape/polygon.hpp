#pragma once

#include "2d/geometry/trapezoids.hpp"
#include "2d/narrowphase/quick_sat.hpp"
#include "broadphase/box_tree.hpp"

namespace hitmask {

/// Rings prepared for queries. The even-odd rule decides what is inside.
struct Polygon {
  Rings rings;
  /// Its corners, clockwise on a canvas, if it is convex. Otherwise empty.
  Vector<Vec> hull;
  /// Empty unless there is a hull, and it is small enough.
  QuickHull quickHull;
  /// Empty where the hull is small enough to be one Convex.
  Vector<Trapezoid> pieces;
  BoxTree tree;
  double area = 0;
  /// About its mean width.
  double thickness = 0;
  Box box;
  /// From the middle of the box to the farthest vertex.
  double radius = 0;

  Polygon() = default;
  /// Unwinds the call if the rings have no inside, or too many vertices.
  explicit Polygon(Rings source);

  /// See base/memory.hpp.
  void keep();
  std::size_t bytes() const;
};

}  // namespace hitmask
