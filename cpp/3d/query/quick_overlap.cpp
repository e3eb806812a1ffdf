#include "3d/query/quick_overlap.hpp"

#include "3d/narrowphase/gjk.hpp"
#include "3d/narrowphase/quick_gjk.hpp"

namespace hitmask::dim3 {
namespace {

/// A hull or an upright box, as a hull under a map.
class Solid {
 public:
  const Hull* hull = nullptr;
  const Linear* linear;
  Vec shift;
  Vec centre;
  /// The square of at least the distance from the centre to any corner.
  double spread = 0;
  /// The square of a size whose billionth is over the tolerance, or infinity if the shape is not for this path.
  double size = infinity;

  [[gnu::noinline]] Solid(const PlacedShape& placed, const Vec& origin) : linear(&placed.placement.linear) {
    const auto& [map, offset, anchor, determinant] = placed.placement;
    const Shape& shape = placed.shape;
    const Vec stretches(squared(map[0]), squared(map[1]), squared(map[2]));
    const double stretch = stretches.x + stretches.y + stretches.z;
    if (placed.placement.isCollapsed() || !(stretch < 1e28)) return;
    shift = (anchor - origin) + offset;
    Vec middle;
    double ownSpread;
    if (shape.kind == Kind::convex) {
      hull = hulls.find(shape.handle);
      if (hull == nullptr || !hull->isSolid()) return;
      middle = hull->centre;
      ownSpread = hull->outer * hull->outer;
    } else {
      const Vec sides = shape.vecAt(3) - shape.vecAt(0);
      if (shape.vecAt(6) != Vec(0) || sides.x * sides.y * sides.z == 0) return;
      hull = &Hull::cube();
      linear = &(ofBox = {map[0] * sides.x, map[1] * sides.y, map[2] * sides.z});
      shift += map * shape.vecAt(0);
      middle = shape.vecAt(0) + sides / 2.0;
      ownSpread = squared(sides) / 4;
    }
    centre = shift + *linear * hull->centre;
    spread = stretch * ownSpread;
    size = 8 * (spread + stretch * squared(middle)) + 1e-8 * (squared(anchor) + squared(offset));
  }

  [[gnu::always_inline]] void open(Convex& opened) const {
    opened.place(*hull, *linear, shift);
    opened.isBox = linear == &ofBox;
  }

 private:
  Linear ofBox;
};

[[gnu::noinline]] std::optional<bool> overlapsInFloat64(const Solid& a, const Solid& b) {
  Convex first, second;
  a.open(first);
  b.open(second);
  const Difference difference{first, second};
  Gjk search(difference, b.centre - a.centre);
  search.run(0);
  if (search.gap >= 0) return false;
  return search.count == 4 && search.squaredDepth > 1e-18 * (a.size + b.size) ? std::optional(true) : std::nullopt;
}

}  // namespace

std::optional<bool> overlapsIfClearCut(const PlacedShape& a, const PlacedShape& b) {
  const auto isFlatSided = [](Kind kind) { return kind == Kind::convex || kind == Kind::box; };
  if (!isFlatSided(a.shape.kind) || !isFlatSided(b.shape.kind)) return std::nullopt;
  const Solid first(a, a.placement.anchor), second(b, a.placement.anchor);
  const double size = first.size + second.size;
  if (!(size < 1e20)) return std::nullopt;
  const double spread = greater(first.spread, second.spread) + 1e-6 * size;
  // Float32 seldom settles a small shape against a much larger one.
  if (spread > 1e3 * lesser(first.spread, second.spread)) return overlapsInFloat64(first, second);
  const std::optional<bool> answer =
      meetIfClearCut(*first.hull, *first.linear, *second.hull, *second.linear, second.centre - first.centre, spread);
  return answer ? answer : overlapsInFloat64(first, second);
}

}  // namespace hitmask::dim3
