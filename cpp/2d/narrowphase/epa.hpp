#pragma once

#include "2d/narrowphase/sat.hpp"

namespace hitmask {

/// The shortest move of b that parts two cores that meet, one of them oval: the expanding polytope algorithm of van
/// den Bergen (2001). The gap is always the true one along the axis. It may stop once no gap can be over `enough`.
AxisGap shallowestWayOut(const Convex& a, const Convex& b, Vec shift, double enough = -infinity);

}  // namespace hitmask
