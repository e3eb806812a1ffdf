#pragma once

#include <optional>

#include "3d/shape/shape_view.hpp"
#include "base/budget.hpp"

namespace hitmask::dim3 {

/// Whether a point of one shape lies strictly inside the other, or two shapes without volume cross. If the budget runs
/// out, the answer is meaningless.
bool overlaps(const PlacedShape& a, const PlacedShape& b, Budget* budget = nullptr);

/// A point in both shapes, relative to a's anchor, if they overlap.
std::optional<Vec> overlapPoint(const PlacedShape& a, const PlacedShape& b);

/// For two shapes without volume, one of them a mesh: a small translation of b that shows that they only touch, since
/// it leaves no pieces crossing. Zero if they are apart, and no result if they overlap.
std::optional<Vec> partingNudge(const PlacedShape& a, const PlacedShape& b);

/// Points on the boundary count as contained.
bool contains(const PlacedShape& shape, Vec point);

}  // namespace hitmask::dim3
