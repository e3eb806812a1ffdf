#include "shared/planar/oriented_rect.hpp"

namespace hitmask {

[[gnu::noinline]] OrientedRect rectAlong(Vec axis, const Envelope& envelope) {
  const Interval across = envelope.along(axis), down = envelope.along(perpendicular(axis));
  const Vec centre = axis * (across.min + across.max) + perpendicular(axis) * (down.min + down.max);
  return {envelope.hull[0] + centre / 2.0, axis, {across.max - across.min, down.max - down.min}};
}

FlushAxes flushAxes(const Envelope& envelope) {
  const std::span<const Vec> hull = envelope.hull;
  FlushAxes best;
  if (hull.size() < 2) return best;
  const Vec first = hull[0] - hull.back();
  Caliper ahead(hull, first), opposite(hull, perpendicular(first)), behind(hull, -first);
  double leastArea = infinity, leastHeight = infinity;
  Vec start = hull.back();
  for (const Vec end : hull) {
    const Vec edge = end - std::exchange(start, end), axis = safeUnit(edge);
    const double width = glm::dot(ahead.farthest(axis) - behind.farthest(-axis), axis) + 2 * envelope.radius;
    const double height = cross(axis, opposite.farthest(perpendicular(axis)) - (end - hull[0])) + 2 * envelope.radius;
    if (width * height < leastArea) std::tie(leastArea, best.leastArea) = std::pair(width * height, axis);
    if (height < leastHeight) std::tie(leastHeight, best.leastHeight) = std::pair(height, axis);
  }
  return best;
}

}  // namespace hitmask
