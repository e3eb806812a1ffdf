#pragma once

#include "math/rings.hpp"

namespace hitmask {

/// Approximate convex decomposition: up to maxParts convex hulls that together enclose the fragments (see
/// 2d/fit/cut.hpp). Greedily cuts the part whose cut promises to save the most hull area, until little is left to save.
Rings convexParts(Rings fragments, int maxParts);

}  // namespace hitmask
