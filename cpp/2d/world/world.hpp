#pragma once

#include "2d/world/body_group.hpp"
#include "2d/world/pair_tester.hpp"
#include "shared/pair_log.hpp"

namespace hitmask {

/// Bodies, and the pairs among them that overlap.
///
/// Each detect() builds a broad-phase index of the awake bodies, and pairs it with itself and with a persistent index
/// of the sleeping bodies. A body wakes when it changes. The sleeping index is rebuilt once the work wasted on idle
/// awake bodies is about the cost of a rebuild.
class World {
 public:
  World(IndexKind chosenIndex, Bounds bounds, int most);
  ~World();

  Bodies bodies;
  const IndexKind indexKind;
  PairLog pairs;

  /// Removes a body. Returns whether its index stays reserved until the next detect(), which will report the end of the
  /// body's overlaps.
  bool remove(int index);
  /// Updates `pairs`. If the call is unwound, the next one reports what this one would have.
  Stats detect();
  /// Where a pair of the last detect() first met, if either body is fast. The normal points out of b.
  std::optional<Hit> impact(int a, int b) const;

 private:
  void startTimedBodies();
  void endFrame();
  void sleepIfDue();

  int maxPairs;
  /// Used only within detect(). It is a member so that it is still freed if that call is unwound.
  BodyGroup awake;
  BodyGroup sleeping;
  /// The work wasted since the sleeping index was built: bodies that were indexed needlessly, plus a fraction of the
  /// unwanted candidate pairs.
  std::int64_t wasted = 0;
  ExactTest exactTest;
  ImpactLog impacts;
};

}  // namespace hitmask
