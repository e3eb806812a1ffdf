#pragma once

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

/// The unit normals of a k-DOP's pairs of sides, for k = 6, 14, 18 or 26. The world's axes come first.
Vector<Vec> dopAxes(int k);

/// The corners of what lies within the projections on those axes, which must not be empty.
Vector<Vec> dopCorners(std::span<const Vec> axes, std::span<const Interval> projections);

}  // namespace hitmask::dim3
