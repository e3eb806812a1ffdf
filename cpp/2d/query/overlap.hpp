#pragma once

#include "2d/shape/shape.hpp"
#include "base/budget.hpp"

namespace hitmask {

/// Whether a point of one lies strictly inside the other, or two shapes of no width cross. If the budget runs out, the
/// answer means nothing.
bool overlaps(const PlacedShape& a, const PlacedShape& b, Budget* budget = nullptr);

/// The boundary counts.
bool contains(const PlacedShape& shape, Vec point);

}  // namespace hitmask
