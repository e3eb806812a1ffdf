#pragma once

#include "2d/shape/shape.hpp"
#include "math/rings.hpp"

namespace hitmask {

/// Convex polygons whose union encloses the shape, as input for 2d/fit/cut.hpp. The union is exact, except that a
/// circle or ellipse becomes a polygon of sidesOfCurve sides, and a mask of more than maxRuns pixel runs is
/// downsampled.
Rings fragmentsOf(const PlacedShape& shape, int sidesOfCurve, int maxRuns);

}  // namespace hitmask
