#pragma once

#include "math/rings.hpp"

namespace hitmask {

/// Among the edges that span the band from y = top to y = bottom, counts the pairs that cross within it. Takes O(n log
/// n), however many cross.
double crossingsBetween(const Rings& rings, double top, double bottom);

}  // namespace hitmask
