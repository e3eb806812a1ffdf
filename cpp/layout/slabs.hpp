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

struct Outline;

/// Moves an outline from `height`, up (sign 1) or down (sign -1), past each slab of a fixed one that it overlaps on the
/// way, and returns the new height. It makes one pass, so the two may still overlap there. A pair of slabs counts only
/// if it overlaps at every shift along x from 0 to `spread`.
double passOutline(const Outline& fixed, const Outline& moving, double spread, double height, int sign, double padding,
                   double slack);

/// A circle or a list of slabs, at a position.
struct Outline {
  /// The AABB at that position.
  Box box;
  Vec position;
  /// 0 unless this is a circle.
  double radius;
  double thickness;
  /// passOutline(), or null for a circle. Calling it by pointer keeps it out of an app that has only circles.
  decltype(&passOutline) pass = nullptr;
  std::span<const Slab> slabs;
  /// One slab around all of `slabs`, for an early out. Null unless there are many.
  const Slab* cover = nullptr;
};

}  // namespace hitmask
