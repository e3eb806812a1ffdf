#pragma once

#include <optional>

#include "3d/shape/shape.hpp"

namespace hitmask::dim3 {

/// The points are counted from a's anchor.
struct Nearest {
  double distance;
  Vec pointA;
  Vec pointB;
};

/// None if one is empty.
std::optional<Nearest> nearest(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask::dim3
