#pragma once

#include "2d/world/exact_test.hpp"
#include "shared/stats.hpp"

namespace hitmask {

/// For a pair with a waiting body: whether its test is deferred to a later frame. The body with the longer interval
/// decides. A pair with a fast body, or without a valid cached result, is never deferred.
bool isDeferred(const Bodies& bodies, IndexPair pair);

/// Whether the pair keeps its result from the last detect(): neither body has changed, or the test is deferred.
inline bool keepsCachedResult(const Bodies& bodies, IndexPair pair) {
  const unsigned either = bodies.marks[pair.a] | bodies.marks[pair.b];
  return (either & Bodies::isChanged) == 0 || ((either & Bodies::isWaiting) != 0 && isDeferred(bodies, pair));
}

/// Runs the broad phase's candidate pairs through the filters, the bounding volumes and the narrow phase. Each stage is
/// a loop of its own, which mostly keeps or drops a pair without a branch.
class PairTester final : public PairSink {
 public:
  PairTester(const Bodies& all, ExactTest& test, bool isIndexed, int most)
      : bodies(all), exactTest(test), needsBoxes(!isIndexed || all.bounds != Bounds::automatic), maxPairs(most) {}

  /// Pairs in which both bodies have one of these marks are dropped.
  unsigned droppedIfShared = Bodies::isStatic;
  Vector<IndexPair> found;
  Stats stats;
  /// How many candidate pairs were dropped untested: unchanged, deferred, filtered out, or by droppedIfShared.
  std::int64_t unwanted = 0;

  void take(std::span<IndexPair> pairs) override;

 private:
  std::span<IndexPair> keepWanted(std::span<IndexPair> pairs) const;
  std::span<IndexPair> keepWithinBounds(std::span<IndexPair> pairs) const;
  void prefetchHulls(std::span<const IndexPair> pairs);
  void prefetchDetails(std::span<const IndexPair> pairs);

  const Bodies& bodies;
  ExactTest& exactTest;
  bool needsBoxes;
  int maxPairs;
  /// Keeps the compiler from removing the loads that prefetch.
  volatile unsigned prefetchSink = 0;
};

}  // namespace hitmask
