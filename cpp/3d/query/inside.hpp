#pragma once

#include <optional>

#include "3d/query/shape_pair.hpp"

/// What no two crossing triangles show: that a shape is inside a solid mesh, or passes its surface along seams.
namespace hitmask::dim3 {

/// For a mesh. The point is in the view's frame, whose origin is given.
bool isStrictlyInside(const ShapeView& solid, Vec point, Vec origin, double tolerance);

/// Of some connected part of one view that is inside the other.
std::optional<Vec> enclosedPoint(const ShapePair& pair, Vec origin);

/// For two thin pieces that touch: a point near where they do that is inside a solid mesh, and in the other view.
std::optional<Vec> pointPastTouch(const ShapePair& pair, const Convex& a, const Convex& b, Vec origin);

/// Of a triangle. It has no length if that has no area.
inline Vec normalOf(const Convex& triangle) {
  return normalThrough(triangle.corners[0], triangle.corners[1], triangle.corners[2]);
}

}  // namespace hitmask::dim3
