#pragma once

#include <optional>

#include "2d/shape/shape.hpp"

namespace hitmask {

struct Nearest {
  /// 0 for shapes that touch or overlap. Both points are then one that lies in both.
  double distance;
  Vec pointA;
  Vec pointB;
  /// A unit vector from a to b.
  Vec normal;
  /// The shapes themselves, or the ones within compounds that the points lie on.
  PlacedShape leafA;
  PlacedShape leafB;
};

/// The points are relative to the origin. Nothing if a shape is empty.
std::optional<Nearest> nearest(const PlacedShape& a, const PlacedShape& b, Vec origin);

}  // namespace hitmask
