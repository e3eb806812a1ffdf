#include "2d/query/hitbox.hpp"

#include "2d/fit/cut.hpp"
#include "2d/fit/rounding_hull.hpp"
#include "2d/query/area.hpp"
#include "2d/query/bounds.hpp"
#include "2d/query/fragments.hpp"

namespace hitmask {
namespace {

/// Bisects between the outer and the inner box for the smallest box that still contains `least` of the shape's area.
[[gnu::noinline]] Box shrunk(const PlacedShape& shape, Box outer, Box inner, double least, int halvings) {
  for (; halvings > 0; halvings--) {
    const Box middle{(outer.min + inner.min) / 2.0, (outer.max + inner.max) / 2.0};
    (overlapArea(shape, {Shape::upright(middle)}) >= least ? outer : inner) = middle;
  }
  return outer;
}

}  // namespace

Box hitboxOf(const PlacedShape& shape, double coverage) {
  const Box whole = tightBounds(shape);
  const double all = area(shape);
  if (!(all > 0) || coverage == 1) return whole;
  Box trimmed;
  for (int side = 0; side < 4; side++) {
    const int axis = side & 1;
    const auto own = side < 2 ? &Box::min : &Box::max, opposite = side < 2 ? &Box::max : &Box::min;
    Box flat = whole;
    (flat.*own)[axis] = (whole.*opposite)[axis];
    (trimmed.*own)[axis] = (shrunk(shape, whole, flat, all * (3 + coverage) / 4, 14).*own)[axis];
  }
  // Areas are too rough to trim a sliver that is thinner than the tolerance.
  if (trimmed.isEmpty()) return whole;
  // Area cut off at a corner was counted for two sides, so the box can shrink a little more.
  return shrunk(shape, trimmed, {trimmed.centre(), trimmed.centre()}, all * coverage, 24);
}

Box footprintOf(const PlacedShape& shape, double height) {
  Box box = tightBounds(shape);
  const double top = box.max.y - (height > 0 ? height : box.size().y / 4);
  if (!(top > box.min.y)) return box;
  const Rings fragments = fragmentsOf(shape, RoundingHull::fine, maxVertices);
  // Even a band thinner than the round-off error must contain the lowest corners.
  const double lowest = projectionOf(fragments.points, Vec(0, 1)).max;
  const Box band =
      boxAround(sidesOf(fragments, {{0, -1}, -lesser(top, lowest - 4 * epsilon * std::abs(lowest))})[0].points);
  return box & Box{{band.min.x, top}, {band.max.x, infinity}};
}

}  // namespace hitmask
