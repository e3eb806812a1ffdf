#pragma once

#include "2d/world/exact_test.hpp"
#include "shared/stats.hpp"

namespace hitmask {

/// For a pair with a body that is waiting: whether the one with the longer interval is, and has an answer to keep.
bool isPutOff(const Bodies& bodies, IndexPair pair);

/// Whether the last detect()'s answer for the pair stands.
inline bool keepsAnswer(const Bodies& bodies, IndexPair pair) {
  const unsigned either = bodies.marks[pair.a] | bodies.marks[pair.b];
  return (either & Bodies::isChanged) == 0 || ((either & Bodies::isWaiting) != 0 && isPutOff(bodies, pair));
}

/// Takes an index's pairs through the filters, the bounding shapes and the exact test. Each stage is a loop of its own,
/// which keeps or drops a pair without a branch.
class PairTester final : public PairSink {
 public:
  PairTester(const Bodies& all, ExactTest& test, bool isIndexed, int most)
      : bodies(all), exactTest(test), needsBoxes(!isIndexed || all.bounds != Bounds::automatic), maxPairs(most) {}

  /// Pairs in which both bodies have one of these marks are dropped.
  unsigned droppedIfShared = Bodies::isStatic;
  Vector<IndexPair> found;
  Stats stats;
  /// How many pairs the index gave in vain.
  std::int64_t unwanted = 0;

  void take(std::span<IndexPair> pairs) override;

 private:
  std::span<IndexPair> keepWanted(std::span<IndexPair> pairs) const;
  std::span<IndexPair> keepWithinBounds(std::span<IndexPair> pairs) const;
  void prefetchHulls(std::span<const IndexPair> pairs);

  const Bodies& bodies;
  ExactTest& exactTest;
  bool needsBoxes;
  int maxPairs;
  volatile int fetched = 0;
};

}  // namespace hitmask
