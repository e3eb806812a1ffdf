#include "3d/world/world.hpp"

#include "3d/fit/dop.hpp"
#include "3d/narrowphase/gjk.hpp"
#include "3d/query/bounds.hpp"
#include "3d/query/hierarchy.hpp"
#include "3d/query/overlap.hpp"
#include "base/clock.hpp"

namespace hitmask::dim3 {
namespace {

/// Runs broad-phase candidates through the bounding volumes and the narrow phase.
class PairTester final : public PairSink {
 public:
  PairTester(Bodies& all, int most) : bodies(all), maxPairs(most) {}

  Vector<IndexPair> found;
  Stats stats;

  void take(std::span<IndexPair> pairs) override {
    const std::size_t before = found.size();
    IndexPair* unclear = pairs.data();
    for (const IndexPair pair : pairs) {
      stats.boundTests++;
      if (!boxesOverlap(bodies.boxes[pair.a], bodies.boxes[pair.b])) continue;
      const Bodies::Ball &a = bodies.balls[pair.a], &b = bodies.balls[pair.b];
      const double distance = glm::distance(a.centre, b.centre);
      const bool isFar = distance > static_cast<double>(a.outer) + b.outer;
      if (bodies.bounds == Bounds::automatic ? isFar : !boundsMeet(pair)) continue;
      stats.exactTests++;
      stats.falseHits++;
      if (distance < static_cast<double>(a.inner) + b.inner) {
        found.push_back(pair);
      } else if (!isFar) {
        *unclear++ = pair;
      }
    }
    const double start = millisecondsNow();
    const std::span tested(pairs.data(), unclear);
    prefetch(tested);
    for (const auto [a, b] : tested) {
      if (overlapsExactly(std::min(a, b), std::max(a, b))) found.push_back({a, b});
    }
    stats.narrowMilliseconds += millisecondsNow() - start;
    stats.falseHits -= static_cast<double>(found.size() - before);
    if (std::ssize(found) > maxPairs) unwindCall(Status::tooManyPairs);
  }

 private:
  // WebAssembly has no prefetch instruction. In loops this short, the processor overlaps many cache misses.
  void prefetch(std::span<const IndexPair> pairs) {
    double sum = 0;
    for (const IndexPair pair : pairs) {
      for (const int index : {pair.a, pair.b}) {
        const ShapeProxy& proxy = bodies.proxies[index];
        sum += (bodies[index].position.x + bodies[index].turn.w) + (proxy.source + proxy.linear[2].x + proxy.radius);
      }
    }
    for (const IndexPair pair : pairs) {
      for (const int index : {pair.a, pair.b}) {
        const int source = bodies.proxies[index].source;
        if (source > 0) sum += store::get(hulls, source).prefetch();
      }
    }
    prefetchSink = sum;
  }

  /// GJK on the two proxies decides most pairs. Near contact, or without proxies, the general test does.
  [[gnu::noinline]] bool overlapsExactly(int a, int b) const {
    const ShapeProxy &proxyA = bodies.proxies[a], &proxyB = bodies.proxies[b];
    if (proxyA.source != ShapeProxy::none && proxyB.source != ShapeProxy::none) {
      const Bodies::Ball &ballA = bodies.balls[a], &ballB = bodies.balls[b];
      const Vec between = bodies[b].position - bodies[a].position;
      Convex first, second;
      proxyA.open(rotationBy(bodies[a].turn), Vec(0), first);
      proxyB.open(rotationBy(bodies[b].turn), between, second);
      const MinkowskiDifference difference{first, second};
      const double radii = difference.radii(),
                   margin = 1e-8 * (ballA.outer + ballB.outer) + 1e-13 * largest(ballA.centre);
      Gjk gjk(difference, ballB.centre - ballA.centre);
      gjk.run(radii + margin, radii - margin);
      if (gjk.gap >= radii + margin) return false;
      if (gjk.distance < radii - margin || (gjk.count == 4 && gjk.squaredDepth > margin * margin)) return true;
    }
    return overlaps(bodies.placed(a), bodies.placed(b));
  }

  [[gnu::noinline, clang::minsize]] bool boundsMeet(IndexPair pair) {
    if (bodies.bounds == Bounds::box) return true;
    const auto boundOf = [&](int index) {
      return PlacedShape{bodies.details[index].bound,
                         Placement::from(bodies[index].position, bodies[index].turn, Vec(1))};
    };
    if (bodies.bounds != Bounds::dop) return largerIfOverlapping(boundOf(pair.a), boundOf(pair.b)) >= 0;
    const auto shareSome = [](Interval one, Interval other) { return one.min <= other.max && other.min <= one.max; };
    return std::ranges::equal(projectionsOf(pair.a), projectionsOf(pair.b), shareSome);
  }

  [[gnu::noinline, clang::minsize]] std::span<const Interval> projectionsOf(int index) {
    Body& body = bodies[index];
    std::array<Interval, 6>& projections = bodies.details[index].projections;
    if (body.hasProjections) return projections;
    if (axes.empty()) axes = dopAxes(18);
    const double margin = 1e-6 * body.outer + 1e-13 * (largest(body.position) + largest(body.middle));
    const PlacedShape placed = bodies.placed(index);
    for (std::size_t i = 0; i < projections.size(); i++) {
      const Interval projection = projectionOf(placed, axes[3 + i]);
      projections[i] = {projection.min - margin, projection.max + margin};
    }
    body.hasProjections = true;
    return projections;
  }

  Bodies& bodies;
  int maxPairs;
  Vector<Vec> axes;
  volatile double prefetchSink = 0;
};

/// The pairs that DynamicBvhOf::addPairs() would add if all boxes met.
void addAllPairs(const Bodies& bodies, PairBatch& batch) {
  for (int a = 0; a < bodies.ids.slotCount(); a++) {
    const Settings& own = bodies.details[a].settings;
    for (int b = 0; b < a && !bodies.boxes[a].isEmpty(); b++) {
      if (!bodies.hasChanged(a) && !bodies.hasChanged(b)) continue;
      const Settings& other = bodies.details[b].settings;
      batch.addIf(!(own.isStatic && other.isStatic) && own.filter.accepts(other.filter) && !bodies.boxes[b].isEmpty(),
                  a, b);
    }
  }
}

}  // namespace

bool World::remove(int index) {
  const bool isLeaving = bodies.ids.release(index, pairs.current);
  bodies.remove(index);
  return isLeaving;
}

Stats World::detect() {
  const double start = millisecondsNow();
  PairTester tester(bodies, maxPairs);
  PairBatch batch(tester);
  if (!isIndexed) addAllPairs(bodies, batch);
  while (isIndexed && !bodies.tree.addPairs(bodies.boxes, batch)) {
    batch.flush();
    tester.found.clear();
    tester.stats = {};
  }
  batch.flush();
  sortPairs(tester.found, bodies.ids.slotCount());
  const auto stands = [this](IndexPair pair) { return !bodies.hasChanged(pair.a) && !bodies.hasChanged(pair.b); };
  Stats stats = tester.stats;
  stats.cachedPairs = static_cast<double>(pairs.advance(tester.found, maxPairs, stands));
  if (isIndexed) bodies.tree.endFrame();
  bodies.endFrame();
  stats.broadMilliseconds = greater(0, millisecondsNow() - start - stats.narrowMilliseconds);
  return stats;
}

}  // namespace hitmask::dim3
