#include "3d/world/world_query.hpp"

#include "3d/query/overlap.hpp"
#include "shared/hit_order.hpp"

namespace hitmask::dim3 {
namespace {

/// The shape's AABB, with a margin for the tolerance of any test.
Box safeBoxOf(const PlacedShape& placed) {
  const ShapeView view(placed, Vec(0));
  const Box box = view.box();
  return view.isEmpty() ? Box() : box.grown(Vec(1e-6 * largest(box.size()) + 1e-14 * view.reach));
}

}  // namespace

template <class Test>
Vector<BodyHit> WorldQuery::search(const Box& box, Vec motion, double limit, bool wantsAll, const Test& test) {
  struct Gatherer final : ProbeOf<Vec> {
    Gatherer(const Box& from, Vec way, double most, const WorldQuery& owner, const Test& given, bool all)
        : ProbeOf(from, way, most), query(owner), test(given), wantsAll(all) {}

    void visit(int index) override {
      if (std::ranges::binary_search(query.excluded, index)) return;
      const std::optional<Hit> hit = test(query.bodies.placed(index));
      if (!hit) return;
      if (!wantsAll) cutoff = lesser(cutoff, hit->time);
      hits.push_back({index, *hit});
    }

    const WorldQuery& query;
    const Test& test;
    bool wantsAll;
    Vector<BodyHit> hits;
  };
  // A still probe's cutoff is a distance, and only bodies that it touches can be hit.
  Gatherer gatherer(box, motion, motion == Vec(0) ? 0 : limit, *this, test, wantsAll);
  gatherer.wanted.collidesWith = collidesWith;
  if (!box.isEmpty()) bodies.tree.search(gatherer, bodies.boxes);
  return sortedHits(gatherer.hits, wantsAll);
}

Vector<BodyHit> WorldQuery::overlapping(const PlacedShape& shape) {
  return search(safeBoxOf(shape), Vec(0), 0, true, [&](const PlacedShape& body) {
    return overlaps(shape, body) ? std::optional(Hit{0, Vec(0), Vec(0)}) : std::nullopt;
  });
}

Vector<BodyHit> WorldQuery::raycast(Vec start, Vec direction, double maxDistance, bool wantsAll) {
  return search(safeBoxOf({Shape(), Placement::shift(start)}), safeUnit(direction), maxDistance, wantsAll,
                [&](const PlacedShape& body) { return dim3::raycast(body, start, direction, maxDistance); });
}

Vector<BodyHit> WorldQuery::sweep(const PlacedShape& shape, const Travel& travel) {
  Box box = safeBoxOf(shape);
  const Vec anchor = shape.placement.anchor;
  if (travel.isTurning() && !box.isEmpty()) {
    box = Box{anchor, anchor}.grown(
        Vec(glm::length(greater(magnitudes(box.min - anchor), magnitudes(box.max - anchor)))));
  }
  return search(box, travel.shift, 1, false,
                [&](const PlacedShape& body) { return dim3::sweep(shape, travel, body, {}); });
}

}  // namespace hitmask::dim3
