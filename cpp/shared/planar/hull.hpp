#pragma once

#include "math/rings.hpp"

namespace hitmask {

/// The corners of the convex hull, clockwise on a canvas from the leftmost. Collinear points give its two ends.
Vector<Vec> convexHull(std::span<const Vec> points);

/// Leaves out the corners of a hull that are within the tolerance of the line between their neighbours.
void dropFlatCorners(Vector<Vec>& hull, double tolerance);
/// The same, but it may leave only two.
void dropRoundedCorners(Vector<Vec>& hull, double tolerance);

}  // namespace hitmask
