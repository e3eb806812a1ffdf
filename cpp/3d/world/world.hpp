#pragma once

#include "3d/world/bodies.hpp"
#include "shared/pair_log.hpp"
#include "shared/stats.hpp"

namespace hitmask::dim3 {

/// A set of bodies and their overlapping pairs, found by the broad phase, then bounding volumes, then the narrow phase.
class World {
 public:
  World(bool usesTree, Bounds bounds, int most) : bodies(bounds), isIndexed(usesTree), maxPairs(most) {}

  Bodies bodies;
  PairLog pairs;

  /// Returns whether the index stays reserved until the next detect(), which will report exits that name it.
  bool remove(int index);
  /// Updates `pairs`. If the call is unwound, the next one reports what this one would have.
  Stats detect();

 private:
  bool isIndexed;
  int maxPairs;
};

}  // namespace hitmask::dim3
