#pragma once

#include "shape/shape.hpp"

namespace hitmask {

/// Whether a point of one lies strictly inside the other, or two shapes of no width cross.
bool overlaps(const PlacedShape& a, const PlacedShape& b);

/// The boundary counts.
bool contains(const PlacedShape& shape, Vec point);

}  // namespace hitmask
