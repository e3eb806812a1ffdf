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
  // Candidates are sorted by their earliest possible hit, so that the first hit prunes most of the rest.
  Vector<SortKey> candidates;
  const Vec way = safeUnit(motion);
  for (const int index : bodies.tree.along(box, motion, limit)) {
    if ((bodies.details[index].settings.category & collidesWith) == 0 || std::ranges::binary_search(excluded, index))
      continue;
    const Box& own = bodies.tree.boxes[index];
    const double gap = dot(lesser((own.min - box.max) * way, (own.max - box.min) * way), Vec(1));
    candidates.push_back({motion == Vec(0) ? 0 : gap / glm::length(motion), 0, index});
  }
  sortByKey(candidates);
  Vector<BodyHit> hits;
  for (const auto [soonest, _, index] : candidates) {
    if (soonest > limit) break;
    const std::optional<Hit> hit = test(bodies.placed(index));
    if (!hit) continue;
    if (!wantsAll) limit = lesser(limit, hit->time);
    hits.push_back({index, *hit});
  }
  return sortedHits(hits, wantsAll);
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
