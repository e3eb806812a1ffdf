#pragma once

#include "2d/narrowphase/sat.hpp"

namespace hitmask {

/// The minimum translation of b, moved by `shift`, that separates two intersecting cores (see Convex), one of them an
/// ellipse. This is EPA, the expanding polytope algorithm of van den Bergen (2001). The returned gap is always the true
/// gap along the returned axis. It may stop early once no axis can have a gap over `enough`.
AxisGap epaPenetration(const Convex& a, const Convex& b, Vec shift, double enough = -infinity);

}  // namespace hitmask
