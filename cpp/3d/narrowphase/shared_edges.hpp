#pragma once

#include "3d/geometry/convex.hpp"

namespace hitmask::dim3 {

/// The ends of what lies of each polyhedron's edges within the other. Their hull is what the two share. Unlike
/// clipping, it does not try each plane on each face.
Vector<Vec> sharedEdgeEnds(const Convex& a, const Convex& b);

}  // namespace hitmask::dim3
