#pragma once

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

/// Warm-start data from the last test of a pair. Each method uses it only as a first guess, so stale values are safe.
struct PairCache {
  /// A unit vector from a to b: the last separating axis, or the normal of the last plane that clipped everything away.
  Vec axis{1, 0, 0};
  bool hasAxis = false;
  /// The vertex indices in a and b of the last GJK simplex.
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
