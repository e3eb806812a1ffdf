#include "2d/world/world_query.hpp"

#include "2d/query/nearest.hpp"

namespace hitmask {
namespace {

PlacedShape pointAt(Vec point) {
  return {Shape(), Placement::shift(point)};
}

}  // namespace

Vector<int> WorldQuery::containing(Vec point) {
  return select(boxAt(point), [&](const PlacedShape& body) { return contains(body, point); });
}

std::optional<BodyHit> WorldQuery::nearest(Vec point, double maxDistance) {
  return first(boxAt(point), Vec(0), maxDistance, [&](int, const PlacedShape& body) {
    const std::optional<Nearest> found = hitmask::nearest(body, pointAt(point), body.placement.anchor);
    return found ? std::optional(Hit{found->distance}) : std::nullopt;
  });
}

/// Casts one ray after another at the bodies.
class WorldQuery::Caster final : public Probe {
 public:
  explicit Caster(const WorldQuery& owner) : Probe({Vec(-infinity), Vec(infinity)}, Vec(0), 0), query(owner) {
    wanted = query.wantedBits();
    query.bodies.search(*this);
    isCounting = false;
  }

  struct Result {
    Vec normal{0};
    double distance = infinity;
    int body = -1;
  };

  const Result& cast(Vec from, Vec way, double length) {
    start = from;
    ahead = way;
    cutoff = length;
    nearest = {};
    if (count > few) {
      aim(boxAt(start), ahead, length);
      query.bodies.search(*this);
    } else {
      for (int i = 0; i < count; i++) castAt(targets[i]);
    }
    return nearest;
  }

 private:
  /// For this many bodies, such as the layers of a tile map, the broad phase would cost more than it saves.
  static constexpr int few = 2;

  struct Target {
    int index = -1;
    RayTarget shape;
  };

  void visit(int index) override {
    if (!query.passes(index)) return;
    Target& target = targets[isCounting ? count++ % few : 0];
    if (target.index != index) target = {index, RayTarget(query.bodies.placed(index))};
    if (!isCounting)
      castAt(target);
    else if (count > few)
      cutoff = -infinity;
  }

  [[gnu::always_inline]] void castAt(const Target& target) {
    const Hit hit = target.shape.cast(start, ahead, cutoff);
    if (hit.time > cutoff || (hit.time == nearest.distance && target.index > nearest.body)) return;
    nearest = {hit.normal, hit.time, target.index};
    cutoff = hit.time;
  }

  const WorldQuery& query;
  /// The first search only counts the bodies that pass the filter, and stops once they are more than a few.
  bool isCounting = true;
  int count = 0;
  /// Those few, or else the body that was cast at last.
  std::array<Target, few> targets;
  Vec start{0};
  Vec ahead{0};
  Result nearest;
};

Vector<double> WorldQuery::castRays(std::span<Vec> rays, Interval range) {
  const std::size_t count = rays.size() / 2;
  Vector<double> results;
  results.resizeUnset(4 * count);
  // In a loop of their own, these slow divisions overlap.
  for (std::size_t i = 1; i < rays.size(); i += 2) rays[i] = unit(toVec(lanes(rays[i]) / largest(rays[i])));
  Caster caster(*this);
  const Caster::Result miss;
  for (std::size_t i = 0; i < count; i++) {
    const Vec ahead = rays[2 * i + 1];
    const auto& [normal, distance, body] =
        range.isEmpty()
            ? miss
            : caster.cast(toVec(lanes(rays[2 * i]) + lanes(ahead) * range.min), ahead, range.max - range.min);
    results[i] = distance + range.min;
    results[count + i] = body;
    // Adding 0 turns -0 into 0.
    simd::store(&results[2 * (count + i)], lanes(normal) + 0.0);
  }
  return results;
}

std::optional<BodyHit> WorldQuery::sweep(const PlacedShape& shape, const Travel& travel) {
  // With no translation, the probe's bound is a distance and not a time. It is at most 0 for every body that can be
  // hit, so the limit of 1 still works.
  return first(travel.turn == 0 ? safeBoxOf(shape) : turningBoxOf(shape), travel.shift, 1,
               [&](int, const PlacedShape& body) { return hitmask::sweep(shape, travel, body, {}); });
}

}  // namespace hitmask
