#include "space/query/quick_overlap.hpp"

#include "space/narrow/gjk.hpp"

namespace hitmask::space {
namespace {

/// Returns the square of a size whose billionth is over the tolerance, or infinity if the shape is not for this path.
[[gnu::always_inline]] inline double open(const PlacedShape& placed, Vec origin, Convex& opened, Vec& centre) {
  const auto& [linear, offset, anchor, determinant] = placed.placement;
  const Shape& shape = placed.shape;
  const Vec shift = (anchor - origin) + offset;
  double ownReach = 0;
  if (shape.kind == Kind::convex) {
    const Hull* hull = hulls.find(shape.handle);
    if (hull == nullptr || !hull->isSolid()) return infinity;
    opened.place(*hull, linear, shift);
    ownReach = squared(hull->centre) + hull->outer * hull->outer;
  } else {
    const Vec corner = shape.vecAt(0), size = shape.vecAt(3) - corner;
    if (shape.vecAt(6) != Vec(0) || size.x * size.y * size.z == 0) return infinity;
    opened.place(Hull::cube(), {linear[0] * size.x, linear[1] * size.y, linear[2] * size.z}, shift + linear * corner);
    opened.isBox = true;
    ownReach = squared(corner) + squared(size);
  }
  centre = opened.shift + opened.linear * opened.hull->centre;
  const double stretch = squared(linear[0]) + squared(linear[1]) + squared(linear[2]);
  if (placed.placement.isCollapsed() || !(stretch < 1e28)) return infinity;
  return 2 * stretch * ownReach + 1e-8 * (squared(anchor) + squared(offset));
}

}  // namespace

std::optional<bool> overlapsIfClearCut(const PlacedShape& a, const PlacedShape& b) {
  const auto isFlatSided = [](Kind kind) { return kind == Kind::convex || kind == Kind::box; };
  if (!isFlatSided(a.shape.kind) || !isFlatSided(b.shape.kind)) return std::nullopt;
  Convex first, second;
  Vec centreA, centreB;
  const double size = open(a, a.placement.anchor, first, centreA) + open(b, a.placement.anchor, second, centreB);
  if (!(size < 1e20)) return std::nullopt;
  const Difference difference{first, second};
  Gjk search(difference, centreB - centreA);
  search.run(0);
  if (search.gap >= 0) return false;
  return search.count == 4 && search.squaredDepth > 1e-18 * size ? std::optional(true) : std::nullopt;
}

}  // namespace hitmask::space
