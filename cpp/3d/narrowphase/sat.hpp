#pragma once

#include "3d/narrowphase/epa.hpp"

/// The separating axis theorem, for two polyhedra.
namespace hitmask::dim3 {

/// Along a unit axis, whichever way is the wider.
Separation gapAlong(const Convex& a, const Convex& b, Vec axis);

/// The widest gap along the normals of their faces and, if asked, across each edge of one and edge of the other. It
/// stops at one that is wide enough.
Separation widestGap(const Convex& a, const Convex& b, bool triesEdges, double enough = infinity);

}  // namespace hitmask::dim3
