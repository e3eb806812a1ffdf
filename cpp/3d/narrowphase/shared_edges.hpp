#pragma once

#include "3d/geometry/convex.hpp"

namespace hitmask::dim3 {

/// Clips each polyhedron's edges to the other, and returns the endpoints, whose hull is the intersection. Unlike face
/// clipping, this does not test every plane against every face.
Vector<Vec> sharedEdgeEnds(const Convex& a, const Convex& b);

}  // namespace hitmask::dim3
