#include "2d/world/pair_tester.hpp"

#include "base/clock.hpp"
#include "base/status.hpp"

namespace hitmask {

[[gnu::noinline, clang::minsize]] bool isDeferred(const Bodies& bodies, IndexPair pair) {
  if (((bodies.marks[pair.a] | bodies.marks[pair.b]) & Bodies::isCacheInvalid) != 0) return false;
  // A fast body's sweep covers only this frame, so deferring the test would lose it.
  if (bodies.details(pair.a).settings.isFast || bodies.details(pair.b).settings.isFast) return false;
  const int intervalA = bodies.details(pair.a).settings.interval, intervalB = bodies.details(pair.b).settings.interval;
  const bool isUpToA = intervalA == intervalB ? pair.a < pair.b : intervalA > intervalB;
  return (bodies.marks[isUpToA ? pair.a : pair.b] & Bodies::isWaiting) != 0;
}

namespace {

template <class Predicate>
[[gnu::always_inline]] inline std::span<IndexPair> keepIf(std::span<IndexPair> pairs, const Predicate& keeps) {
  IndexPair* next = pairs.data();
  for (const IndexPair pair : pairs) {
    *next = pair;
    next += static_cast<int>(keeps(pair));
  }
  return {pairs.data(), next};
}

}  // namespace

std::span<IndexPair> PairTester::keepWanted(std::span<IndexPair> pairs) const {
  const std::uint8_t* marks = bodies.marks.data();
  const unsigned dropped = droppedIfShared;
  pairs = keepIf(pairs, [&](IndexPair pair) {
    const unsigned markA = marks[pair.a], markB = marks[pair.b];
    return static_cast<int>(((markA | markB) & Bodies::isChanged) != 0) &
           static_cast<int>((markA & markB & dropped) == 0);
  });
  if (!bodies.hasFilters && bodies.timed.empty()) return pairs;
  return keepIf(pairs, [&](IndexPair pair) {
    const bool waits = ((marks[pair.a] | marks[pair.b]) & Bodies::isWaiting) != 0 && isDeferred(bodies, pair);
    return !waits && bodies[pair.a].accepts(bodies[pair.b]);
  });
}

[[gnu::noinline]] std::span<IndexPair> PairTester::keepWithinBounds(std::span<IndexPair> pairs) const {
  IndexPair* next = pairs.data();
  for (const IndexPair pair : pairs) {
    if (!boxesOverlap(bodies.boxes()[pair.a], bodies.boxes()[pair.b])) continue;
    const BodyExtras *ofA = bodies.details(pair.a).extras.get(), *ofB = bodies.details(pair.b).extras.get();
    const Body &a = bodies[pair.a], &b = bodies[pair.b];
    const bool hasBounds = ofA != nullptr && ofB != nullptr && ofA->bound.count > 0 && ofB->bound.count > 0;
    *next = pair;
    next += static_cast<int>(!hasBounds || compare({ofA->bound, a.position, a.rotation},
                                                   {ofB->bound, b.position, b.rotation}) != Verdict::apart);
  }
  return {pairs.data(), next};
}

// WebAssembly has no prefetch instruction. Plain loads in a loop this short let the processor overlap the cache misses.
void PairTester::prefetchHulls(std::span<const IndexPair> pairs) {
  int sum = 0;
  for (const IndexPair pair : pairs) sum += bodies.quantizedHull(pair.a).count + bodies.quantizedHull(pair.b).count;
  fetched = sum;
}

void PairTester::take(std::span<IndexPair> pairs) {
  unwanted += std::ssize(pairs);
  pairs = keepWanted(pairs);
  unwanted -= std::ssize(pairs);
  stats.boundTests += static_cast<double>(pairs.size());
  if (needsBoxes) pairs = keepWithinBounds(pairs);
  const std::size_t before = found.size();
  found.resizeUnset(before + pairs.size());
  IndexPair* nextHit = found.data() + before;

  // The outer and inner circles decide most pairs. The rest are grouped by Body::Test, so that the branches of each
  // group's test are predictable.
  constexpr unsigned generalGroup = 3;
  std::array<std::array<IndexPair, PairBatch::room>, generalGroup + 1> groups;
  std::array<int, generalGroup + 1> counts{};
  for (const IndexPair pair : pairs) {
    const Body &a = bodies[pair.a], &b = bodies[pair.b];
    const simd::F64x2 between = lanes(b.position) - lanes(a.position), squares = between * between;
    const simd::F64x2 sizes = simd::magnitudes(lanes(a.position));
    const double squared = squares[0] + squares[1], outer = a.outerRadius + b.outerRadius;
    const double inner = (a.innerRadius + b.innerRadius) - 1e-14 * (sizes[0] + sizes[1]);
    const bool isNear = squared <= outer * outer, isSure = squared < inner * std::abs(inner);
    const unsigned testA = a.test, testB = b.test;
    const unsigned group = std::min(generalGroup, testA + testB);
    const int swap = (pair.a ^ pair.b) & -static_cast<int>(testA > testB);
    *nextHit = pair;
    nextHit += static_cast<int>(isSure);
    groups[group][counts[group]] = {pair.a ^ swap, pair.b ^ swap};
    counts[group] += static_cast<int>(isNear) - static_cast<int>(isSure);
  }
  const auto passed = (nextHit - (found.data() + before)) + counts[0] + counts[1] + counts[2] + counts[generalGroup];
  const auto tested = static_cast<double>(bodies.bounds == Bounds::automatic ? passed : std::ssize(pairs));

  const double start = millisecondsNow();
#pragma nounroll
  for (unsigned group = 0; group < generalGroup; group++) {
    prefetchHulls({groups[group].data(), std::size_t(counts[group])});
    for (const IndexPair pair : std::span(groups[group].data(), counts[group])) {
      const Body &a = bodies[pair.a], &b = bodies[pair.b];
      const Verdict verdict = compare({bodies.quantizedHull(pair.a), a.position, a.rotation},
                                      {bodies.quantizedHull(pair.b), b.position, b.rotation});
      *nextHit = pair;
      nextHit += static_cast<int>(verdict == Verdict::overlapping);
      if (verdict == Verdict::unclear) groups[generalGroup][counts[generalGroup]++] = pair;
    }
  }
  for (const IndexPair pair : std::span(groups[generalGroup].data(), counts[generalGroup])) {
    if (exactTest(bodies, pair)) *nextHit++ = pair;
  }
  stats.narrowMilliseconds += millisecondsNow() - start;
  found.resizeUnset(nextHit - found.data());
  stats.exactTests += tested;
  stats.falseHits += tested - static_cast<double>(found.size() - before);
  if (std::ssize(found) > maxPairs) unwindCall(Status::tooManyPairs);
}

}  // namespace hitmask
