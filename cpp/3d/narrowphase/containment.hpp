#pragma once

#include "3d/geometry/convex.hpp"
#include "3d/narrowphase/pair_cache.hpp"

namespace hitmask::dim3 {

/// Whether two polyhedra overlap, by testing whether a vertex or part of an edge of either lies inside the other.
bool overlapsByContainment(const Convex& a, const Convex& b, double tolerance, PairCache& cache);

}  // namespace hitmask::dim3
