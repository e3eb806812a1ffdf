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

/// Pairs are grouped by the sum of their Body::Test, so that the branches of each group's test are predictable. Those
/// that the outer and inner circles decide, which are most, go to these two further groups.
constexpr unsigned hitGroup = Body::general + 1, missGroup = hitGroup + 1;

/// Returns the pair's group, and puts its simpler body first.
[[gnu::always_inline]] inline unsigned classify(const Bodies& bodies, IndexPair& pair) {
  const Body &a = bodies[pair.a], &b = bodies[pair.b];
  const simd::F64x2 between = lanes(b.position) - lanes(a.position), squares = between * between;
  const simd::F64x2 sizes = simd::magnitudes(lanes(a.position));
  const double squared = squares[0] + squares[1], outer = a.outerRadius + b.outerRadius;
  const double inner = (a.innerRadius + b.innerRadius) - 1e-14 * (sizes[0] + sizes[1]);
  const unsigned testA = a.test, testB = b.test;
  const int swap = (pair.a ^ pair.b) & -static_cast<int>(testA > testB);
  pair = {pair.a ^ swap, pair.b ^ swap};
  const unsigned ifUnsure = squared <= outer * outer ? std::min<unsigned>(Body::general, testA + testB) : missGroup;
  return squared < inner * std::abs(inner) ? hitGroup : ifUnsure;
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
  unsigned sum = 0;
  for (const IndexPair pair : pairs) sum += bodies.quantizedHull(pair.a).count + bodies.quantizedHull(pair.b).count;
  prefetchSink = sum;
}

void PairTester::prefetchDetails(std::span<const IndexPair> pairs) {
  // These fields lie in each of the cache lines that the details can span.
  const auto load = [&](int index) {
    const BodyDetails& own = bodies.details(index);
    return own.shape.handle + static_cast<int>(own.settings.scale.x == 0) + static_cast<int>(own.extras != nullptr);
  };
  unsigned sum = 0;
  for (const IndexPair pair : pairs) sum += load(pair.a) ^ load(pair.b);
  prefetchSink = sum;
}

void PairTester::take(std::span<IndexPair> pairs) {
  unwanted += std::ssize(pairs);
  pairs = keepWanted(pairs);
  unwanted -= std::ssize(pairs);
  stats.boundTests += static_cast<double>(pairs.size());
  if (needsBoxes) pairs = keepWithinBounds(pairs);

  // Each slow loop only notes its results, and another moves the pairs. A store whose address depends on a cache miss
  // would hold up the loads that follow it.
  std::array<std::uint8_t, PairBatch::room> results;
  for (std::size_t i = 0; i < pairs.size(); i++) results[i] = classify(bodies, pairs[i]);
  std::array<std::array<IndexPair, PairBatch::room>, missGroup + 1> groups;
  std::array<int, missGroup + 1> counts{};
  for (std::size_t i = 0; i < pairs.size(); i++) groups[results[i]][counts[results[i]]++] = pairs[i];
  const auto tested = static_cast<double>(pairs.size() - (bodies.bounds == Bounds::automatic ? counts[missGroup] : 0));

  const double start = millisecondsNow();
  const std::size_t before = found.size();
  found.resizeUnset(before + pairs.size());
  IndexPair* nextHit = std::copy_n(groups[hitGroup].data(), counts[hitGroup], found.data() + before);
#pragma nounroll
  for (unsigned group = 0; group < Body::general; group++) {
    const std::span<const IndexPair> own(groups[group].data(), counts[group]);
    prefetchHulls(own);
    for (std::size_t i = 0; i < own.size(); i++) {
      const Body &a = bodies[own[i].a], &b = bodies[own[i].b];
      results[i] = static_cast<std::uint8_t>(compare({bodies.quantizedHull(own[i].a), a.position, a.rotation},
                                                     {bodies.quantizedHull(own[i].b), b.position, b.rotation}));
    }
    for (std::size_t i = 0; i < own.size(); i++) {
      *nextHit = own[i];
      nextHit += static_cast<int>(Verdict{results[i]} == Verdict::overlapping);
      if (Verdict{results[i]} == Verdict::unclear) groups[Body::general][counts[Body::general]++] = own[i];
    }
  }
  const std::span<const IndexPair> undecided(groups[Body::general].data(), counts[Body::general]);
  prefetchDetails(undecided);
  for (const IndexPair pair : undecided) {
    if (exactTest(bodies, pair)) *nextHit++ = pair;
  }
  stats.narrowMilliseconds += millisecondsNow() - start;
  found.resizeUnset(nextHit - found.data());
  stats.exactTests += tested;
  stats.falseHits += tested - static_cast<double>(found.size() - before);
  if (std::ssize(found) > maxPairs) unwindCall(Status::tooManyPairs);
}

}  // namespace hitmask
