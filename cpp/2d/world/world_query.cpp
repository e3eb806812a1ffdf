#include "2d/world/world_query.hpp"

#include "2d/query/nearest.hpp"
#include "2d/query/overlap.hpp"
#include "2d/world/shape_proxy.hpp"
#include "shared/hit_order.hpp"

namespace hitmask {
namespace {

PlacedShape pointAt(Vec point) {
  return {Shape(), Placement::shift(point)};
}

[[gnu::noinline]] Vector<int> indicesOf(const Vector<BodyHit>& hits) {
  Vector<int> indices(hits.size());
  std::ranges::transform(hits, indices.begin(), &BodyHit::body);
  return indices;
}

}  // namespace

bool WorldQuery::passes(int index) const {
  const Body& body = bodies[index];
  if ((body.filter.category & filter.collidesWith) == 0 || std::ranges::binary_search(filter.excluded, index))
    return false;
  if (filter.mover < 0) return true;
  return index != filter.mover && body.accepts(bodies[filter.mover]) && !bodies.details(index).settings.isTrigger;
}

[[gnu::noinline]] Vector<BodyHit> WorldQuery::search(const Box& box, Vec motion, double limit, bool wantsAll,
                                                     const Test& test) {
  struct Gatherer final : Probe {
    Gatherer(const Box& from, Vec way, double most, const WorldQuery& owner, const Test& given, bool all)
        : Probe(from, way, most), query(owner), test(given), wantsAll(all) {}

    void visit(int index) override {
      if (!query.passes(index)) return;
      const std::optional<Hit> hit = test(index, query.bodies.placed(index));
      if (!hit || hit->time > cutoff) return;
      if (!wantsAll) cutoff = hit->time;
      hits.push_back({index, *hit});
    }

    const WorldQuery& query;
    const Test& test;
    bool wantsAll;
    Vector<BodyHit> hits;
  };
  Gatherer gatherer(box, motion, limit, *this, test, wantsAll);
  gatherer.wanted = filter.mover < 0 ? FilterBits{0, filter.collidesWith} : bodies[filter.mover].filter;
  if (!box.isEmpty()) bodies.search(gatherer);
  return sortedHits(gatherer.hits, wantsAll);
}

template <class Predicate>
Vector<int> WorldQuery::select(const Box& box, const Predicate& predicate) {
  const auto test = [&](int, const PlacedShape& body) {
    return predicate(body) ? std::optional(Hit{0}) : std::nullopt;
  };
  return indicesOf(search(box, Vec(0), 0, true, TestOf(test)));
}

Vector<int> WorldQuery::near(const Box& box) {
  return select(box, [](const PlacedShape&) { return true; });
}

Vector<int> WorldQuery::overlapping(const PlacedShape& shape) {
  return select(safeBoxOf(shape), [&](const PlacedShape& body) { return overlaps(shape, body); });
}

Vector<int> WorldQuery::containing(Vec point) {
  return select(safeBoxOf(pointAt(point)), [&](const PlacedShape& body) { return contains(body, point); });
}

std::optional<BodyHit> WorldQuery::nearest(Vec point, double maxDistance) {
  return first(safeBoxOf(pointAt(point)), Vec(0), maxDistance, [&](int, const PlacedShape& body) {
    const std::optional<Nearest> found = hitmask::nearest(body, pointAt(point), body.placement.anchor);
    return found ? std::optional(Hit{found->distance}) : std::nullopt;
  });
}

Vector<BodyHit> WorldQuery::raycast(Vec start, Vec direction, double maxDistance, bool wantsAll) {
  const auto test = [&](int, const PlacedShape& body) { return hitmask::raycast(body, start, direction, maxDistance); };
  return search(safeBoxOf(pointAt(start)), safeUnit(direction), maxDistance, wantsAll, TestOf(test));
}

std::optional<BodyHit> WorldQuery::sweep(const PlacedShape& shape, const Travel& travel) {
  // With no translation, the probe's bound is a distance and not a time. It is at most 0 for every body that can be
  // hit, so the limit of 1 still works.
  return first(travel.turn == 0 ? safeBoxOf(shape) : turningBoxOf(shape), travel.shift, 1,
               [&](int, const PlacedShape& body) { return hitmask::sweep(shape, travel, body, {}); });
}

}  // namespace hitmask
