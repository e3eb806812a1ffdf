#pragma once

#include "3d/geometry/faces.hpp"
#include "3d/narrowphase/pair_cache.hpp"

namespace hitmask::dim3 {

/// Clips `subject`, which must have no rounding, by each face plane of the polyhedron `window`, moved inwards by
/// `inset`. It starts with the plane that best matches the cached axis, and caches a plane that leaves nothing.
Faces clipByPlanes(const Convex& subject, const Convex& window, double inset, PairCache& cache);

}  // namespace hitmask::dim3
