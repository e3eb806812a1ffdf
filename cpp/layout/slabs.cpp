#include "layout/slabs.hpp"

namespace hitmask {
namespace {

/// At that x, the top of the segment grown by the radius. Without a radius, x counts as within the segment's ends.
double topOfStroke(Vec start, Vec along, double radius, double x) {
  // The share of the way along the segment from which that top is square to it.
  double share = along.y > 0 ? 1 : 0;
  if (along.x > 0) {
    const double lean = radius > 0 ? radius * along.y / glm::length(along) : 0;
    share = greater(0, lesser(1, (x - start.x + lean) / along.x));
  }
  const Vec centre = start + along * share;
  const double squared = (radius - (x - centre.x)) * (radius + (x - centre.x));
  return radius == 0 ? centre.y : (squared >= 0 ? centre.y + std::sqrt(squared) : -infinity);
}

/// The height at which the moving slab's floor, at that x, rests on the fixed one's roof. The heights at which they
/// touch form the roof of their Minkowski difference, which is the two slopes, the steeper first.
[[gnu::noinline]] double restingHeight(const Slab& fixed, Vec roof, const Slab& moving, Vec floor, double radius,
                                       double x) {
  const Vec start(fixed.left - moving.right, roof[0] - floor[1]);
  Vec first(fixed.right - fixed.left, roof[1] - roof[0]), second(moving.right - moving.left, floor[1] - floor[0]);
  if (cross(first, second) > 0) std::swap(first, second);
  const Vec middle = start + first;
  if (radius == 0) return x < middle.x ? topOfStroke(start, first, 0, x) : topOfStroke(middle, second, 0, x);
  return greater(topOfStroke(start, first, radius, x), topOfStroke(middle, second, radius, x));
}

/// The heights at which they are nearer than the radius, when the moving one is at that x.
Interval blockedHeights(const Slab& fixed, const Slab& moving, double radius, double x, double slack) {
  const double gap = greater(fixed.left - moving.right - x, x - (fixed.right - moving.left));
  if (gap >= radius - slack) return {};
  const Vec tilt = magnitudes(Vec(fixed.low[0] - fixed.low[1], fixed.high[0] - fixed.high[1])) +
                   magnitudes(Vec(moving.low[0] - moving.low[1], moving.high[0] - moving.high[1]));
  if (tilt.x + tilt.y > 0) {
    return {-restingHeight(fixed, -fixed.low, moving, -moving.high, radius, x),
            restingHeight(fixed, fixed.high, moving, moving.low, radius, x)};
  }
  const double more = gap > 0 ? std::sqrt((radius - gap) * (radius + gap)) : radius;
  return {fixed.low[0] - moving.high[0] - more, fixed.high[0] - moving.low[0] + more};
}

}  // namespace

double passSlabs(std::span<const Slab> fixed, std::span<const Slab> moving, Interval xs, double y, int sign,
                 double padding, double slack) {
  // A point or a line must not slip between two slabs, so it keeps a little away from them.
  const double hair = 4 * slack;
  std::size_t first = 0;
  for (const Slab& obstacle : fixed) {
    const Box reach = obstacle.box().grown(Vec(padding + hair));
    while (first < moving.size() && moving[first].reach + xs.min <= reach.min.x) first++;
    for (const Slab& slab : moving.subspan(first)) {
      const Box box = slab.box();
      if (box.min.x + xs.max >= reach.max.x) break;
      if (greater(box.min.y + y - reach.max.y, reach.min.y - box.max.y - y) >= 0) continue;
      const double radius = obstacle.radius + slab.radius + padding + (obstacle.isThin() || slab.isThin() ? hair : 0);
      Interval blocked = blockedHeights(obstacle, slab, radius, xs.min, slack);
      if (xs.max != xs.min) {
        // The heights are convex in x, so what is blocked at both ends is blocked between them.
        const Interval other = blockedHeights(obstacle, slab, radius, xs.max, slack);
        blocked = {greater(blocked.min, other.min), lesser(blocked.max, other.max)};
      }
      if (blocked.min + slack < y && y < blocked.max - slack) y = sign > 0 ? blocked.max : blocked.min;
    }
  }
  return y;
}

}  // namespace hitmask
