#pragma once

#include <optional>

#include "2d/geometry/convex.hpp"
#include "2d/shape/shape.hpp"

/// Queries on two rects or convex polygons. They unwind the call if given any other shape.
namespace hitmask {

bool isConvex(const Shape& shape);

/// The corners of the intersection. Empty if the intersection has no area.
Vector<Vec> intersection(const PlacedShape& a, const PlacedShape& b);

struct SeparatingAxis {
  /// A unit vector from a to b, and each shape's projection onto it.
  Vec axis;
  Interval a;
  Interval b;
};

/// The edge normal along which the gap is widest. Nothing if the shapes overlap.
std::optional<SeparatingAxis> separatingAxis(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask
