#pragma once

#include "math/rings.hpp"

namespace hitmask {

/// Up to that many hulls that together enclose the fragments: see 2d/fit/cut.hpp. It cuts the most wasteful part where
/// that saves the most area, until there is little left to save.
Rings convexParts(Rings fragments, int maxParts);

}  // namespace hitmask
