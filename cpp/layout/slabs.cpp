#include "layout/slabs.hpp"

namespace hitmask {
namespace {

/// The greatest y, at x, of a capsule: the segment inflated by the radius. If the radius is 0, x is clamped to the
/// segment.
double topOfCapsule(Vec start, Vec along, double radius, double x) {
  // The fraction along the segment of the point that is closest to that top.
  double share = along.y > 0 ? 1 : 0;
  if (along.x > 0) {
    const double lean = radius > 0 ? radius * along.y / glm::length(along) : 0;
    share = greater(0, lesser(1, (x - start.x + lean) / along.x));
  }
  const Vec centre = start + along * share;
  const double squared = (radius - (x - centre.x)) * (radius + (x - centre.x));
  return radius == 0 ? centre.y : (squared >= 0 ? centre.y + std::sqrt(squared) : -infinity);
}

/// The height at which the moving slab's lower edge, at x, touches the fixed slab's upper edge. These heights form the
/// upper boundary of the slabs' Minkowski difference, which consists of the two edges in order of falling slope.
[[gnu::noinline]] double restingHeight(const Slab& fixed, Vec upperEdge, const Slab& moving, Vec lowerEdge,
                                       double radius, double x) {
  const Vec start(fixed.left - moving.right, upperEdge[0] - lowerEdge[1]);
  Vec first(fixed.right - fixed.left, upperEdge[1] - upperEdge[0]),
      second(moving.right - moving.left, lowerEdge[1] - lowerEdge[0]);
  if (cross(first, second) > 0) std::swap(first, second);
  const Vec middle = start + first;
  if (radius == 0) return x < middle.x ? topOfCapsule(start, first, 0, x) : topOfCapsule(middle, second, 0, x);
  return greater(topOfCapsule(start, first, radius, x), topOfCapsule(middle, second, radius, x));
}

/// The heights of the moving slab, at x, for which the two trapezoids are closer than `radius`.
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

/// passOutline() for lists of slabs. The moving one's x is in `xs`. Positions are relative to the fixed one's origin.
double passSlabs(std::span<const Slab> fixed, std::span<const Slab> moving, Interval xs, double y, int sign,
                 double padding, double slack) {
  // An extra margin for points and lines, so that they cannot slip between two adjacent slabs.
  const double thinMargin = 4 * slack;
  std::size_t first = 0;
  for (const Slab& obstacle : fixed) {
    const Box reach = obstacle.box().grown(Vec(padding + thinMargin));
    while (first < moving.size() && moving[first].reach + xs.min <= reach.min.x) first++;
    for (const Slab& slab : moving.subspan(first)) {
      const Box box = slab.box();
      if (box.min.x + xs.max >= reach.max.x) break;
      if (greater(box.min.y + y - reach.max.y, reach.min.y - box.max.y - y) >= 0) continue;
      const double radius =
          obstacle.radius + slab.radius + padding + (obstacle.isThin() || slab.isThin() ? thinMargin : 0);
      Interval blocked = blockedHeights(obstacle, slab, radius, xs.min, slack);
      if (xs.max != xs.min) {
        // The Minkowski difference is convex, so a height that is blocked at both ends of xs is blocked between them.
        const Interval other = blockedHeights(obstacle, slab, radius, xs.max, slack);
        blocked = {greater(blocked.min, other.min), lesser(blocked.max, other.max)};
      }
      if (blocked.min + slack < y && y < blocked.max - slack) y = sign > 0 ? blocked.max : blocked.min;
    }
  }
  return y;
}

}  // namespace

double passOutline(const Outline& fixed, const Outline& moving, double spread, double height, int sign, double padding,
                   double slack) {
  const double across = moving.position.x - fixed.position.x, from = height - fixed.position.y;
  const Interval xs{across, across + spread};
  if (fixed.cover != nullptr && moving.cover != nullptr &&
      passSlabs({fixed.cover, 1}, {moving.cover, 1}, xs, from, sign, padding + 8 * slack, slack) == from)
    return height;
  const Slab fixedDisc{.radius = fixed.radius}, movingDisc{.radius = moving.radius};
  const double to =
      passSlabs(fixed.pass == nullptr ? std::span(&fixedDisc, 1) : fixed.slabs,
                moving.pass == nullptr ? std::span(&movingDisc, 1) : moving.slabs, xs, from, sign, padding, slack);
  return to == from ? height : fixed.position.y + to;
}

}  // namespace hitmask
