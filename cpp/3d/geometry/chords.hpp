#pragma once

#include "3d/geometry/convex.hpp"

namespace hitmask::dim3 {

/// The fraction of a round shape's volume that lies outside all of the covers, to within about 1e-3. Each cover must be
/// round or a polyhedron. It is measured along a bundle of parallel chords, on each of which the covered length is
/// exact. The seed shifts the chords. Give each shape of a union its own, or in a row of equal shapes the errors add
/// up.
double uncoveredShare(const Convex& round, std::span<const Convex* const> covers, int seed);

}  // namespace hitmask::dim3
