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

// One probe serves all the rays, and keeps the last body's placed shape, since most rays in a row meet the same one.
void WorldQuery::castRays(std::span<const double> rays, Interval range, std::span<RayRecord> records) {
  struct Caster final : Probe {
    explicit Caster(const WorldQuery& owner) : Probe(Box(), Vec(0), 0), query(owner) {}

    void cast(Vec from, Vec way, double length) {
      aim(boxAt(start = from), ahead = way, length);
      nearest = {-1, {}};
      query.bodies.search(*this);
    }

    void visit(int index) override {
      if (index != lastIndex) {
        if (!query.passes(index)) return;
        last = query.bodies.placed(lastIndex = index);
      }
      const std::optional<Hit> hit = castUnitRay(last, start, ahead, cutoff);
      if (!hit || hit->time > cutoff || (hit->time == nearest.hit.time && index > nearest.body)) return;
      nearest = {index, *hit};
      cutoff = hit->time;
    }

    const WorldQuery& query;
    Vec start{0};
    Vec ahead{0};
    BodyHit nearest{-1, {}};
    int lastIndex = -1;
    PlacedShape last;
  };
  Caster caster(*this);
  caster.wanted = wantedBits();
  for (std::size_t i = 0; i < records.size(); i++) {
    const Vec origin(rays[4 * i], rays[4 * i + 1]), ahead = safeUnit(Vec(rays[4 * i + 2], rays[4 * i + 3]));
    if (!range.isEmpty()) caster.cast(origin + ahead * range.min, ahead, range.max - range.min);
    const auto& [body, hit] = caster.nearest;
    // Adding 0 turns -0 into 0.
    records[i] = {hit.time + range.min, static_cast<double>(body), hit.normal + 0.0};
  }
}

std::optional<BodyHit> WorldQuery::sweep(const PlacedShape& shape, const Travel& travel) {
  // With no translation, the probe's bound is a distance and not a time. It is at most 0 for every body that can be
  // hit, so the limit of 1 still works.
  return first(travel.turn == 0 ? safeBoxOf(shape) : turningBoxOf(shape), travel.shift, 1,
               [&](int, const PlacedShape& body) { return hitmask::sweep(shape, travel, body, {}); });
}

}  // namespace hitmask
