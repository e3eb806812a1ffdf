#pragma once

#include "2d/query/linear_depenetration.hpp"

namespace hitmask {

struct Depenetration {
  LinearDepenetration push;
  /// A point in both shapes, relative to a's anchor.
  Vec point{0};
};

/// A short translation of b that separates it from a. The shapes may be concave, and must overlap. If few pieces are
/// involved, this is the minimum translation vector.
Depenetration findDepenetration(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask
