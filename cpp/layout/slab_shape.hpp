#pragma once

#include "2d/shape/shape.hpp"
#include "layout/slabs.hpp"

namespace hitmask {

/// A shape decomposed into vertical slabs, for layouts that move it along y. The union is exact, except that an ellipse
/// becomes a circumscribed polygon, up to 0.13% larger.
struct SlabShape {
  /// Sorted by the left side of their AABBs.
  Vector<Slab> slabs;
  /// One slab around all the others. For a long, slanted shape it is a much tighter bound than an AABB.
  Slab cover;
  /// The tight AABB of the shape, and the AABB of the slabs, which can be slightly larger.
  Box box;
  Box reach;
  double thickness = infinity;
  /// A box that lies within the shape when inflated by coreRadius. It may be empty. Different shapes are compared by
  /// their cores.
  Box core;
  double coreRadius = 0;
  /// Whether the inflated core is the whole shape.
  bool isBox = false;
  /// How many items have this shape.
  int itemCount = 0;
  /// See Outline::pass.
  decltype(&passOutline) pass = nullptr;

  SlabShape() = default;
  /// With `swapsAxes`, the shape's y is the swarm's x.
  SlabShape(const PlacedShape& shape, bool swapsAxes);

  /// Scales the shape about its origin.
  void scale(double factor);
};

}  // namespace hitmask
