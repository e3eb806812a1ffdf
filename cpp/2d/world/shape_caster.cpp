#include "2d/world/shape_caster.hpp"

#include "2d/query/contact.hpp"
#include "2d/query/linear_cast.hpp"
#include "2d/query/overlap.hpp"
#include "2d/world/shape_proxy.hpp"

namespace hitmask {

ShapeCaster::ShapeCaster(WorldQuery& given, const PlacedShape& start)
    : query(given), shape(start), overlapped(query.overlapping(shape)) {
  std::optional<Vec> shared;
  for (const int index : overlapped) {
    const Contact found = contact(query.bodies.placed(index), shape).value_or(Contact{});
    const Vec push = found.normal * found.depth;
    pushes.push_back(push);
    depth = greater(depth, found.depth);
    const auto stillHolds = [&](int other) { return overlaps(query.bodies.placed(other), shape.movedBy(push)); };
    const bool isShortest = !shared || found.depth < glm::length(*shared);
    if (isShortest && std::ranges::none_of(overlapped, stillHolds)) shared = push;
  }
  if (shared) std::ranges::fill(pushes, *shared);
}

std::optional<BodyHit> ShapeCaster::cast(Vec motion) {
  if (motion == Vec(0)) return std::nullopt;
  const Box box = safeBoxOf(shape);
  // Extend the motion by the shape's size: a round shape must travel that far to show whether a tile is flush.
  const Vec onward = motion + motion * (largest(box.size()) / largest(motion));
  return query.first(box.grown(Vec(depth)), motion, 1, [&](int index, const PlacedShape& body) {
    const int* entry = std::ranges::find(overlapped, index);
    const bool isOverlapped = entry != overlapped.end();
    const std::optional<Hit> hit =
        slideToOverlap(body, shape.movedBy(isOverlapped ? pushes[entry - overlapped.begin()] : Vec(0)), motion);
    return hit && !isOverlapped && isFlushWith(body, onward) ? std::nullopt : hit;
  });
}

// Whether the body is level with a surface that the shape has sunk into, like the next tile of a floor: the full push
// clears the body, and a slightly shorter one does not. Such a body makes the overlap no deeper, so it must not block.
bool ShapeCaster::isFlushWith(const PlacedShape& body, Vec onward) const {
  const auto hits = [&](Vec push) { return slideToOverlap(body, shape.movedBy(push), onward).has_value(); };
  return std::ranges::any_of(pushes, [&](Vec push) { return !hits(push) && hits(push * 0.999); });
}

}  // namespace hitmask
