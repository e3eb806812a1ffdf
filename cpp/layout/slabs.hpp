#pragma once

#include "2d/geometry/convex.hpp"

/// In a swarm, x is along the axis of the values, and items move along y. Slabs tell at which heights one item
/// overlaps another.
namespace hitmask {

/// A trapezoid with upright sides, which may have no size, grown by a radius.
struct Slab {
  double left = 0;
  double right = 0;
  /// The least and the greatest y, each at the left side and then at the right.
  Vec low{0};
  Vec high{0};
  double radius = 0;
  /// How far right this slab and those before it reach.
  double reach = right + radius;

  bool isThin() const { return radius == 0 && (left == right || low == high); }
  Box box() const { return Box{{left, lesser(low[0], low[1])}, {right, greater(high[0], high[1])}}.grown(Vec(radius)); }
};

/// Moves a shape from that height, up or down by the sign, past each slab of a fixed one that it meets on the way, and
/// returns where it got to. They may still overlap there. Only slabs count that it would meet at every x of the range.
/// The range and the heights are from the fixed shape's origin.
double passSlabs(std::span<const Slab> fixed, std::span<const Slab> moving, Interval xs, double y, int sign,
                 double padding, double slack);

}  // namespace hitmask
