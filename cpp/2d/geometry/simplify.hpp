#pragma once

#include "math/rings.hpp"

namespace hitmask {

/// Douglas-Peucker simplification. Keeps vertices until every dropped one is within the tolerance of the result, or
/// until maxCount are kept. A ring keeps at least three vertices, or is dropped if maxCount leaves too few for it. Each
/// ring must enclose some area.
Rings simplify(const Rings& rings, double tolerance, int maxCount);

}  // namespace hitmask
