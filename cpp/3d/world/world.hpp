#pragma once

#include "3d/world/bodies.hpp"
#include "shared/pair_log.hpp"
#include "shared/stats.hpp"

namespace hitmask::dim3 {

/// Bodies, and the pairs among them that overlap: from the tree, through their bounding shapes, to the exact test.
class World {
 public:
  World(bool usesTree, Bounds bounds, int most) : bodies(bounds), isIndexed(usesTree), maxPairs(most) {}

  Bodies bodies;
  PairLog pairs;

  /// Returns whether its index is held back until the next detect(), which will report exits that name it.
  bool remove(int index);
  /// If the call is unwound, the next one reports what this one would have.
  Stats detect();

 private:
  bool isIndexed;
  int maxPairs;
};

}  // namespace hitmask::dim3
