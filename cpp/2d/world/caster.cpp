#include "2d/world/caster.hpp"

#include "2d/query/contact.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/slide.hpp"
#include "2d/world/shaping.hpp"

namespace hitmask {

Caster::Caster(WorldQuery& given, const PlacedShape& start)
    : query(given), shape(start), sunkIn(query.overlapping(shape)) {
  std::optional<Vec> shared;
  for (const int index : sunkIn) {
    const Contact found = contact(query.bodies.placed(index), shape).value_or(Contact{});
    const Vec push = found.normal * found.depth;
    pushes.push_back(push);
    depth = greater(depth, found.depth);
    const auto stillHolds = [&](int other) { return overlaps(query.bodies.placed(other), shape.movedBy(push)); };
    const bool isShortest = !shared || found.depth < glm::length(*shared);
    if (isShortest && std::ranges::none_of(sunkIn, stillHolds)) shared = push;
  }
  if (shared) std::ranges::fill(pushes, *shared);
}

std::optional<BodyHit> Caster::cast(Vec motion) {
  if (motion == Vec(0)) return std::nullopt;
  const Box box = safeBoxOf(shape);
  // A round foot must go on a way to tell whether a tile is flush.
  const Vec onward = motion + motion * (largest(box.size()) / largest(motion));
  return query.first(box.grown(Vec(depth)), motion, 1, [&](int index, const PlacedShape& body) {
    const int* sunk = std::ranges::find(sunkIn, index);
    const bool isSunk = sunk != sunkIn.end();
    const std::optional<Hit> hit =
        slideToOverlap(body, shape.movedBy(isSunk ? pushes[sunk - sunkIn.begin()] : Vec(0)), motion);
    return hit && !isSunk && isFlushWith(body, onward) ? std::nullopt : hit;
  });
}

// The next tile of a floor that it is sunk in makes the overlap no deeper.
bool Caster::isFlushWith(const PlacedShape& body, Vec onward) const {
  const auto hits = [&](Vec push) { return slideToOverlap(body, shape.movedBy(push), onward).has_value(); };
  return std::ranges::any_of(pushes, [&](Vec push) { return !hits(push) && hits(push * 0.999); });
}

}  // namespace hitmask
