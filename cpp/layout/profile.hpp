#pragma once

#include "2d/shape/shape.hpp"
#include "layout/slabs.hpp"

namespace hitmask {

/// A shape as the union of slabs. It is exact, but that an ellipse is a polygon around it, up to 0.13% larger.
struct Profile {
  /// From left to right.
  Vector<Slab> slabs;
  /// One around them all. Where a shape is long and aslant, it rules out far more than a box does.
  Slab cover;
  /// Tight around the shape, and around the slabs.
  Box box;
  Box reach;
  double thickness = infinity;

  Profile() = default;
  /// With `swapsAxes`, the shape's y is the swarm's x.
  Profile(const PlacedShape& shape, bool swapsAxes);

  /// About its origin.
  void scale(double factor);
};

}  // namespace hitmask
