#pragma once

#include "2d/world/bodies.hpp"

namespace hitmask {

/// The float64 test of two bodies, sweeps included. Convex pairs first try the axis that last parted them.
class ExactTest {
 public:
  bool operator()(const Bodies& bodies, IndexPair pair);

  /// Makes room for about as many axes as the frame wanted.
  void endFrame();

 private:
  bool overlapsNow(const PlacedShape& a, const PlacedShape& b, IndexPair pair);

  /// By a hash of the pair. An axis that is another pair's, or stale, only fails to part them.
  KeptVector<glm::vec2> axes;
  std::size_t axesWanted = 0;
};

}  // namespace hitmask
