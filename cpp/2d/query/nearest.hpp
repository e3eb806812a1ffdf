#pragma once

#include <optional>

#include "2d/shape/shape.hpp"

namespace hitmask {

/// The distance between two shapes, and their closest points.
struct Nearest {
  /// 0 if the shapes touch or overlap. pointA and pointB are then the same point, which lies in both.
  double distance;
  Vec pointA;
  Vec pointB;
  /// A unit vector from a to b.
  Vec normal;
  /// The shapes that the points lie on: a and b themselves or, for a compound, the innermost child.
  PlacedShape leafA;
  PlacedShape leafB;
};

/// The points are relative to the origin. Nothing if a shape is empty.
std::optional<Nearest> nearest(const PlacedShape& a, const PlacedShape& b, Vec origin);

}  // namespace hitmask
