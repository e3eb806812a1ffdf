#include "3d/world/world_query.hpp"

namespace hitmask::dim3 {

[[gnu::noinline]] Box safeBoxOf(const PlacedShape& placed) {
  const ShapeView view(placed, Vec(0));
  const Box box = view.box();
  return view.isEmpty() ? Box() : box.grown(Vec(1e-6 * largest(box.size()) + 1e-14 * view.reach));
}

std::optional<BodyHit> WorldQuery::sweep(const PlacedShape& shape, const Travel& travel) {
  Box box = safeBoxOf(shape);
  const Vec anchor = shape.placement.anchor;
  if (travel.isTurning() && !box.isEmpty()) {
    box = Box{anchor, anchor}.grown(
        Vec(glm::length(greater(magnitudes(box.min - anchor), magnitudes(box.max - anchor)))));
  }
  // With no translation, the probe's bound is a distance and not a time. It is at most 0 for every body that can be
  // hit, so the limit of 1 still works.
  return first(box, travel.shift, 1,
               [&](int, const PlacedShape& body) { return dim3::sweep(shape, travel, body, {}); });
}

}  // namespace hitmask::dim3
