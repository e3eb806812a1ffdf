#pragma once

#include "2d/world/pair_index.hpp"
#include "2d/world/pair_tester.hpp"
#include "shared/pair_log.hpp"

namespace hitmask {

/// Bodies, and the pairs among them that overlap.
///
/// Each detect() builds an index of the awake bodies, and looks them up in a lasting index of the settled ones. A body
/// wakes when it changes. Those that have stopped are settled once carrying them has cost as much as that does.
class World {
 public:
  World(IndexKind chosenIndex, Bounds bounds, int most) : bodies(bounds), indexKind(chosenIndex), maxPairs(most) {}

  Bodies bodies;
  const IndexKind indexKind;
  PairLog pairs;

  /// Returns whether its index is held back until the next detect(), which will report exits that name it.
  bool remove(int index);
  /// If the call is unwound, the next one reports what this one would have.
  Stats detect();

 private:
  void startTimedBodies();
  void endFrame();
  void settleIfDue();

  int maxPairs;
  PairIndex settled;
  int settledCount = 0;
  /// Summed over the frames since the last settling: the bodies, and some of the pairs, that were indexed to no
  /// purpose.
  std::int64_t wasted = 0;
  ExactTest exactTest;
};

}  // namespace hitmask
