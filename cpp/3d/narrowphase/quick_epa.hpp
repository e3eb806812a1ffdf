#pragma once

#include <optional>

#include "3d/narrowphase/epa.hpp"

namespace hitmask::dim3 {

/// EPA for two polyhedra, from a tetrahedron that contains the origin. It allocates nothing and needs no exact signs.
/// Gives no answer if a face is too small to have a precise normal, or a few dozen steps are not enough.
std::optional<Separation> depthIfClearCut(const MinkowskiDifference& difference, const std::array<Vec, 4>& start);

}  // namespace hitmask::dim3
