#include "2d/geometry/convex.hpp"

namespace hitmask {

Rounding Rounding::from(const Linear& map) {
  const Linear upright(map[0], cross(map[0], map[1]) < 0 ? -map[1] : map[1]);
  const bool isCircle = largest(upright[1] - perpendicular(upright[0])) <= 8 * epsilon * largest(upright[0]);
  return isCircle ? Rounding{glm::length(upright[0])} : Rounding{0, true, upright};
}

[[gnu::noinline]] Vec Convex::supportVertex(Vec direction) const {
  const std::span<const Vec> all = points();
  Vec farthest = all[0];
  for (const Vec point : all.subspan(1)) {
    if (glm::dot(point - farthest, direction) > 0) farthest = point;
  }
  return farthest;
}

[[gnu::noinline]] Interval Convex::along(Vec axis) const {
  Interval projection;
  for (const Vec point : points()) projection.include(glm::dot(point, axis));
  const double reach = rounding.supportDistance(axis);
  return {projection.min - reach, projection.max + reach};
}

[[gnu::noinline]] Box Convex::box() const {
  return boxAround(points()).grown({rounding.supportDistance({1, 0}), rounding.supportDistance({0, 1})});
}

std::array<Arc, 4> quarterArcs(const Convex& round) {
  const Vec start = round.points().front(), end = round.points().back();
  const Vec side = start == end ? Vec(0, -1) : safeUnit(-perpendicular(safeUnit(end - start)) * round.rounding.map());
  const Vec ahead = perpendicular(side);
  return {{{end, side, ahead}, {end, ahead, -side}, {start, -side, -ahead}, {start, -ahead, side}}};
}

}  // namespace hitmask
