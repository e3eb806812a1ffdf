#pragma once

#include "math/rings.hpp"

namespace hitmask {

/// How many pairs of the edges that span both heights swap sides between them. It takes O(n log n), however many do.
double crossingsBetween(const Rings& rings, double top, double bottom);

}  // namespace hitmask
