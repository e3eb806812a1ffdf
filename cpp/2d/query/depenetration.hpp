#pragma once

#include "2d/query/linear_depenetration.hpp"

namespace hitmask {

struct Depenetration {
  LinearDepenetration exit;
  /// In both shapes, relative to a's anchor.
  Vec point{0};
};

/// A short way for b to leave a, which it must overlap. Where few pieces are involved it is the shortest.
Depenetration findDepenetration(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask
