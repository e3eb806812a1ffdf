#pragma once

#include "3d/shape/shape.hpp"

namespace hitmask::dim3 {

/// Where a compound's convex children overlap, that part counts once; if one of them is round, to about 1e-3 of it.
/// Each of its solid meshes counts whole.
double volume(const PlacedShape& shape);

}  // namespace hitmask::dim3
