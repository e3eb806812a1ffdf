#pragma once

#include "math/rings.hpp"

namespace hitmask {

/// The vertices of the convex hull, clockwise on a canvas (y down) from the leftmost. Collinear points give their two
/// ends.
Vector<Vec> convexHull(std::span<const Vec> points);

/// Removes the hull's vertices that are within the tolerance of the line between their neighbours, but keeps three.
void dropFlatCorners(Vector<Vec>& hull, double tolerance);
/// As dropFlatCorners(), but also reduces a triangle that is flat within the tolerance to a segment.
void dropFlatCornersOrCollapse(Vector<Vec>& hull, double tolerance);

}  // namespace hitmask
