#pragma once

#include <optional>

#include "3d/shape/shape.hpp"

namespace hitmask::dim3 {

/// The closest points of two shapes, relative to a's anchor.
struct Nearest {
  double distance;
  Vec pointA;
  Vec pointB;
};

/// No result if either shape is empty.
std::optional<Nearest> nearest(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask::dim3
