#pragma once

#include "3d/geometry/faces.hpp"
#include "3d/narrowphase/pair_cache.hpp"

namespace hitmask::dim3 {

/// What is left of a shape without a rounding once it is cut by each plane of a polyhedron, moved inwards by the inset.
/// It starts with the plane that is most like the cached one, and caches one that leaves nothing.
Faces clipByPlanes(const Convex& subject, const Convex& window, double inset, PairCache& cache);

}  // namespace hitmask::dim3
