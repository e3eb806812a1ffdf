#pragma once

#include <optional>

#include "3d/query/shape_pair.hpp"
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

/// About the length of that translation. Surfaces that cross along mesh edges by less than this count as touching.
inline double nudgeLength(const ShapePair& pair) {
  return greater(1e-6 * lesser(pair.a.thickness, pair.b.thickness), 64 * pair.tolerance);
}

/// Points on the boundary count as contained.
bool contains(const PlacedShape& shape, Vec point);

}  // namespace hitmask::dim3
