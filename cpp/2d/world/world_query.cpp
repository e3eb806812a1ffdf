#include "2d/world/world_query.hpp"

#include "2d/query/nearest.hpp"

namespace hitmask {
namespace {

PlacedShape pointAt(Vec point) {
  return {Shape(), Placement::shift(point)};
}

}  // namespace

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
  return search(safeBoxOf(pointAt(start)), safeUnit(direction), maxDistance, wantsAll, TestOf<decltype(test)>(test));
}

std::optional<BodyHit> WorldQuery::sweep(const PlacedShape& shape, const Travel& travel) {
  // With no translation, the probe's bound is a distance and not a time. It is at most 0 for every body that can be
  // hit, so the limit of 1 still works.
  return first(travel.turn == 0 ? safeBoxOf(shape) : turningBoxOf(shape), travel.shift, 1,
               [&](int, const PlacedShape& body) { return hitmask::sweep(shape, travel, body, {}); });
}

}  // namespace hitmask
