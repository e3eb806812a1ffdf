#pragma once

#include "2d/geometry/convex.hpp"

/// In a swarm, x is the axis of the values, and items move along y (their height). Cutting shapes into vertical slabs
/// gives the heights at which two items overlap in closed form.
namespace hitmask {

/// A trapezoid with vertical left and right sides, inflated by a radius. It may degenerate to a segment or a point.
struct Slab {
  double left = 0;
  double right = 0;
  /// The least and the greatest y, each at the left side and then at the right.
  Vec low{0};
  Vec high{0};
  double radius = 0;
  /// The greatest x of this slab and of all before it in its shape's list.
  double reach = right + radius;

  bool isThin() const { return radius == 0 && (left == right || low == high); }
  Box box() const { return Box{{left, lesser(low[0], low[1])}, {right, greater(high[0], high[1])}}.grown(Vec(radius)); }
};

/// Moves a shape from height y, up (sign 1) or down (sign -1), past each slab of a fixed shape that it overlaps on the
/// way, and returns the new height. It makes one pass, so the shapes may still overlap there. A pair of slabs counts
/// only if it overlaps at every x in xs. Both xs and the heights are relative to the fixed shape's origin.
double passSlabs(std::span<const Slab> fixed, std::span<const Slab> moving, Interval xs, double y, int sign,
                 double padding, double slack);

}  // namespace hitmask
