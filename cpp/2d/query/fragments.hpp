#pragma once

#include "2d/shape/shape.hpp"
#include "math/rings.hpp"

namespace hitmask {

/// Convex rings whose union encloses the shape: see 2d/fit/cut.hpp. They are the shape itself, but that a curve becomes
/// a polygon of that many sides, and a mask of over that many runs is made coarser.
Rings fragmentsOf(const PlacedShape& shape, int sidesOfCurve, int maxRuns);

}  // namespace hitmask
