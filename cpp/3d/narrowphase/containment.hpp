#pragma once

#include "3d/geometry/convex.hpp"
#include "3d/narrowphase/pair_cache.hpp"

namespace hitmask::dim3 {

/// Whether two polyhedra overlap, by whether a vertex of either is inside the other, or an edge goes through its faces.
bool overlapsByContainment(const Convex& a, const Convex& b, double tolerance, PairCache& cache);

}  // namespace hitmask::dim3
