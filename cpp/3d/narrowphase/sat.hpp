#pragma once

#include "3d/narrowphase/epa.hpp"

/// The separating axis theorem, for two polyhedra.
namespace hitmask::dim3 {

/// The gap between the shapes' projections on a unit axis or on its opposite, whichever is wider.
Separation gapAlong(const Convex& a, const Convex& b, Vec axis);

/// The widest gap over the face normals and, with `triesEdges`, the cross products of edge pairs. A negative gap is an
/// overlap. Stops early at a gap of at least `enough`.
Separation widestGap(const Convex& a, const Convex& b, bool triesEdges, double enough = infinity);

}  // namespace hitmask::dim3
