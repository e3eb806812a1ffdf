#pragma once

#include "2d/shape/shape.hpp"
#include "base/budget.hpp"

namespace hitmask {

/// Whether a point of one shape lies strictly inside the other, or two shapes of no width cross. Touching is not
/// overlapping. If the budget runs out, the result is meaningless.
bool overlaps(const PlacedShape& a, const PlacedShape& b, Budget* budget = nullptr);

/// A point on the boundary counts as contained.
bool contains(const PlacedShape& shape, Vec point);

}  // namespace hitmask
