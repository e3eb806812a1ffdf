#include "3d/query/quick_overlap.hpp"

#include "3d/narrowphase/gjk.hpp"
#include "3d/narrowphase/quick_gjk.hpp"

namespace hitmask::dim3 {
namespace {

/// A solid hull or an unrotated box, as a Hull under an affine map.
class PlacedHull {
 public:
  const Hull* hull = nullptr;
  const Linear* linear;
  Vec shift;
  Vec centre;
  /// An upper bound on the squared distance from the centre to any vertex.
  double squaredRadius = 0;
  /// The square of a length whose billionth exceeds the touch tolerance. Infinite if the fast path does not apply.
  double squaredScale = infinity;

  [[gnu::noinline]] PlacedHull(const PlacedShape& placed, const Vec& origin) : linear(&placed.placement.linear) {
    const auto& [map, offset, anchor, determinant] = placed.placement;
    const Shape& shape = placed.shape;
    const Vec stretches(squared(map[0]), squared(map[1]), squared(map[2]));
    const double stretch = stretches.x + stretches.y + stretches.z;
    if (placed.placement.isCollapsed() || !(stretch < 1e28)) return;
    shift = (anchor - origin) + offset;
    Vec middle;
    double ownSquaredRadius;
    if (shape.kind == Kind::convex) {
      hull = hulls.find(shape.handle);
      if (hull == nullptr || !hull->isSolid()) return;
      middle = hull->centre;
      ownSquaredRadius = hull->outer * hull->outer;
    } else {
      const Vec sides = shape.vecAt(3) - shape.vecAt(0);
      if (shape.vecAt(6) != Vec(0) || sides.x * sides.y * sides.z == 0) return;
      hull = &Hull::cube();
      linear = &(ofBox = {map[0] * sides.x, map[1] * sides.y, map[2] * sides.z});
      shift += map * shape.vecAt(0);
      middle = shape.vecAt(0) + sides / 2.0;
      ownSquaredRadius = squared(sides) / 4;
    }
    centre = shift + *linear * hull->centre;
    squaredRadius = stretch * ownSquaredRadius;
    squaredScale = 8 * (squaredRadius + stretch * squared(middle)) + 1e-8 * (squared(anchor) + squared(offset));
  }

  [[gnu::always_inline]] void open(Convex& opened) const {
    opened.place(*hull, *linear, shift);
    opened.isBox = linear == &ofBox;
  }

 private:
  Linear ofBox;
};

[[gnu::noinline]] std::optional<bool> overlapsInFloat64(const PlacedHull& a, const PlacedHull& b) {
  Convex first, second;
  a.open(first);
  b.open(second);
  const MinkowskiDifference difference{first, second};
  Gjk gjk(difference, b.centre - a.centre);
  gjk.run(0);
  if (gjk.gap >= 0) return false;
  return gjk.count == 4 && gjk.squaredDepth > 1e-18 * (a.squaredScale + b.squaredScale) ? std::optional(true)
                                                                                        : std::nullopt;
}

}  // namespace

std::optional<bool> overlapsIfClearCut(const PlacedShape& a, const PlacedShape& b) {
  const auto isFlatSided = [](Kind kind) { return kind == Kind::convex || kind == Kind::box; };
  if (!isFlatSided(a.shape.kind) || !isFlatSided(b.shape.kind)) return std::nullopt;
  const PlacedHull first(a, a.placement.anchor), second(b, a.placement.anchor);
  const double squaredScale = first.squaredScale + second.squaredScale;
  if (!(squaredScale < 1e20)) return std::nullopt;
  const double squaredRadius = greater(first.squaredRadius, second.squaredRadius) + 1e-6 * squaredScale;
  // Float32 is seldom conclusive for a small shape against a much larger one.
  if (squaredRadius > 1e3 * lesser(first.squaredRadius, second.squaredRadius)) return overlapsInFloat64(first, second);
  const std::optional<bool> answer = meetIfClearCut(*first.hull, *first.linear, *second.hull, *second.linear,
                                                    second.centre - first.centre, squaredRadius);
  return answer ? answer : overlapsInFloat64(first, second);
}

}  // namespace hitmask::dim3
