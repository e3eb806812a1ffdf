#include "3d/fit/capsule.hpp"

#include "3d/fit/oriented_box.hpp"
#include "3d/fit/sphere.hpp"
#include "shared/planar/circle.hpp"

namespace hitmask::dim3 {
namespace {

struct Capsule {
  Vec from;
  Vec to;
  double radius;

  /// Its volume, over pi.
  double cost() const { return radius * radius * (4 * radius / 3 + glm::distance(from, to)); }
};

/// The shortest capsule on the given line that encloses the envelope. `radius` excludes the envelope's own radius, and
/// must reach every hull vertex from the line.
Capsule capsuleOn(Vec through, Vec axis, double radius, const Envelope& envelope) {
  double from = infinity, to = -infinity;
  for (const Vec vertex : envelope.hull) {
    const double along = dot(vertex - through, axis),
                 leeway = std::sqrt(greater(0, radius * radius - squared(cross(vertex - through, axis))));
    from = lesser(from, along + leeway);
    to = greater(to, along - leeway);
  }
  if (from > to) from = to = (from + to) / 2;
  return {through + axis * from, through + axis * to, radius + envelope.radius};
}

}  // namespace

Shape smallCapsule(const Envelope& envelope) {
  const std::span<const Vec> hull = envelope.hull;
  Capsule best{hull.front(), hull.back(), envelope.radius};
  if (hull.size() > 2) {
    const Shape sphere = smallestSphere(envelope);
    best = {sphere.vecAt(0), sphere.vecAt(0), sphere.numbers[3]};
    const Linear tight = tightBoxAxes(envelope), principal = principalAxes(hull);
    const Vec tip = farthestFrom(best.from, hull);
    for (const Vec axis :
         {tight[0], tight[1], tight[2], principal[0], principal[1], principal[2], farthestFrom(tip, hull) - tip}) {
      const Linear axes = basisAbout(safeUnit(axis));
      const auto [centre, radius] = smallestCircle(outlineOf(axes, envelope));
      // A radius slightly over the minimum can make the capsule much shorter.
      for (const double excess : {1.0, 1.002, 1.01, 1.025, 1.05, 1.1, 1.2}) {
        const Capsule tried =
            capsuleOn(hull[0] + axes * Vec(centre, 0), axes[2], (radius - envelope.radius) * excess, envelope);
        if (tried.cost() < best.cost()) best = tried;
      }
    }
  }
  return {Kind::capsule, 0, {best.from.x, best.from.y, best.from.z, best.to.x, best.to.y, best.to.z, best.radius}};
}

}  // namespace hitmask::dim3
