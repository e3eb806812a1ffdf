#pragma once

#include "3d/shape/shape.hpp"

namespace hitmask::dim3 {

/// Where a compound's convex children overlap, the overlap counts once (to a relative error of about 1e-3 if a child is
/// round). Each solid mesh counts in full, even where it overlaps other children.
double volume(const PlacedShape& shape);

}  // namespace hitmask::dim3
