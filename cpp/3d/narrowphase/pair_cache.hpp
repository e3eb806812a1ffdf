#pragma once

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

/// What worked for the last pair. Each method only starts from it, so any values are safe.
struct PairCache {
  /// A unit vector from a to b: the last separating axis, or the normal of the last plane that clipped all away.
  Vec axis{1, 0, 0};
  bool hasAxis = false;
  /// The corners of a and of b in the last simplex.
  std::array<std::array<int, 2>, 4> simplex{};
  int simplexSize = 0;
  /// The vertex or edge that was last found inside the other shape.
  std::size_t feature = 0;

  void keepAxis(Vec found) {
    axis = found;
    hasAxis = true;
  }
};

}  // namespace hitmask::dim3
