#pragma once

#include "3d/narrowphase/epa.hpp"
#include "3d/shape/shape_view.hpp"

namespace hitmask::dim3 {

/// A short translation, not always the shortest, that moves b out of a. For overlapping shapes that are not both
/// convex. The origin of both views must be a's anchor.
Separation findDepenetration(const ShapeView& a, const ShapeView& b);

}  // namespace hitmask::dim3
