#pragma once

#include "math/rings.hpp"

namespace hitmask {

/// Keeps few enough of the vertices that no other is farther than the tolerance from the result, or at most
/// maxCount of them if that is fewer. A ring keeps three vertices or none, and vanishes only for want of vertices.
/// Each ring must enclose some area.
Rings simplify(const Rings& rings, double tolerance, int maxCount);

}  // namespace hitmask
