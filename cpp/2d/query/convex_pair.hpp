#pragma once

#include <optional>

#include "2d/geometry/convex.hpp"
#include "2d/shape/shape.hpp"

/// Queries on two rects or polygons. Each unwinds the call if one is not convex.
namespace hitmask {

bool isConvex(const Shape& shape);

/// The corners of what they share. None unless that has an area.
Vector<Vec> intersection(const PlacedShape& a, const PlacedShape& b);

struct SeparatingAxis {
  /// A unit vector from a to b, and each one's projection on it.
  Vec axis;
  Interval a;
  Interval b;
};

/// The edge normal with the widest gap. Nothing if they overlap.
std::optional<SeparatingAxis> separatingAxis(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask
