#include "2d/fit/capsule.hpp"

#include "shared/planar/circle.hpp"
#include "shared/planar/oriented_rect.hpp"

namespace hitmask {
namespace {

/// The shortest capsule on the rect's centre line that encloses the envelope. `radius` excludes the envelope's own
/// radius, and must reach every hull vertex from that line.
Capsule capsuleIn(const OrientedRect& rect, double radius, const Envelope& envelope) {
  double from = infinity, to = -infinity;
  for (const Vec corner : envelope.hull) {
    const double along = glm::dot(corner - rect.centre, rect.axis), aside = cross(rect.axis, corner - rect.centre);
    const double halfChord = std::sqrt(greater(0, radius * radius - aside * aside));
    from = lesser(from, along + halfChord);
    to = greater(to, along - halfChord);
  }
  if (from > to) from = to = (from + to) / 2;
  return {{rect.centre + rect.axis * from, rect.centre + rect.axis * to}, radius + envelope.radius};
}

}  // namespace

Capsule smallCapsule(const Envelope& envelope) {
  const std::span<const Vec> hull = envelope.hull;
  if (hull.size() <= 2) return {{hull.front(), hull.back()}, envelope.radius};
  const Circle circle = smallestCircle(envelope);
  Capsule best{{circle.centre, circle.centre}, circle.radius};
  const FlushAxes flush = flushAxes(envelope);
  const Vec tip = farthestFrom(circle.centre, hull), length = farthestFrom(tip, hull) - tip;
  for (const Vec axis : {flush.leastHeight, flush.leastArea, perpendicular(flush.leastArea), safeUnit(length)}) {
    const OrientedRect rect = rectAlong(axis, envelope);
    // A slightly larger radius than necessary can make the capsule much shorter.
    for (const double excess : {1.0, 1.002, 1.01, 1.025, 1.05, 1.1, 1.2, 1.3}) {
      const Capsule tried = capsuleIn(rect, greater(0, rect.size.y / 2 - envelope.radius) * excess, envelope);
      if (tried.area() < best.area()) best = tried;
    }
  }
  return best;
}

}  // namespace hitmask
