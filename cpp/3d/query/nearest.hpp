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

/// The index of the compound's child or the mesh's triangle that is nearest to the point. -1 for other shapes.
double partAt(const PlacedShape& shape, Vec point);

}  // namespace hitmask::dim3
