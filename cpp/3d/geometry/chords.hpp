#pragma once

#include "3d/geometry/convex.hpp"

namespace hitmask::dim3 {

/// The fraction of a round shape's volume that lies outside all of the covers, to within about 1e-3. Each cover must be
/// round or a polyhedron. It is measured along a bundle of parallel chords, on each of which the covered length is
/// exact.
double uncoveredShare(const Convex& round, std::span<const Convex* const> covers);

}  // namespace hitmask::dim3
