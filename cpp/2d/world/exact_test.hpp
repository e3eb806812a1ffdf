#pragma once

#include "2d/world/bodies.hpp"
#include "2d/world/impact_log.hpp"

namespace hitmask {

/// The float64 narrow-phase test of two bodies, including the sweeps of fast ones. Costly convex pairs first try the
/// separating axis that was cached for them.
class ExactTest {
 public:
  bool operator()(const Bodies& bodies, IndexPair pair);

  /// The hits of fast pairs that started apart.
  ImpactLog impacts;

  /// Grows the axis cache to suit the number of pairs that used it in this frame.
  void endFrame();

 private:
  bool overlapsNow(const PlacedShape& a, const PlacedShape& b, IndexPair pair);

  /// Separating axes, indexed by a hash of the pair. A stale axis, or another pair's, is harmless: at worst it fails to
  /// separate, and the full test runs.
  KeptVector<glm::vec2> cachedAxes;
  std::size_t axesWanted = 0;
};

}  // namespace hitmask
