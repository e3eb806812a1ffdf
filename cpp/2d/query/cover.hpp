#pragma once

#include "2d/geometry/trapezoids.hpp"
#include "2d/shape/shape.hpp"

namespace hitmask {

/// Whether no point of b is outside a. The boundary counts as inside. Unless a is convex, curves count as chords.
bool covers(const PlacedShape& a, const PlacedShape& b);

/// What the shape leaves of a region, in world coordinates.
Vector<Trapezoid> partsOutside(const PlacedShape& shape, const Box& region);

}  // namespace hitmask
