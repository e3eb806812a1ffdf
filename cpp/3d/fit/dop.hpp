#pragma once

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

/// The unit normals of a k-DOP's slabs, for k = 6, 14, 18 or 26. The world axes come first.
Vector<Vec> dopAxes(int k);

/// The vertices of the k-DOP with these projections on these axes. No projection may be empty.
Vector<Vec> dopCorners(std::span<const Vec> axes, std::span<const Interval> projections);

}  // namespace hitmask::dim3
