#pragma once

#include <optional>

#include "3d/shape/shape_view.hpp"
#include "base/budget.hpp"

namespace hitmask::dim3 {

/// Whether a point of one lies strictly inside the other, or two shapes without volume cross. If the budget runs out,
/// the answer means nothing.
bool overlaps(const PlacedShape& a, const PlacedShape& b, Budget* budget = nullptr);

/// A point in both, if they overlap. It is counted from a's anchor.
std::optional<Vec> overlapPoint(const PlacedShape& a, const PlacedShape& b);

/// The boundary counts.
bool contains(const PlacedShape& shape, Vec point);

}  // namespace hitmask::dim3
