#include "2d/narrowphase/rounded_cast.hpp"

#include "2d/narrowphase/sat.hpp"

// The cast is a ray from the origin at the Minkowski difference of the hulls, inflated by the radii. It is clipped by
// the planes of the sides first. If it enters those beside a corner, it can only hit that corner's circle. See Ericson,
// "Real-Time Collision Detection", 5.5.7, which does this for a box.
namespace hitmask {
namespace {

class RoundedCast {
 public:
  RoundedCast(const Convex& fixed, const Convex& moving, Vec wholeMotion, double touching)
      : a(fixed), b(moving), motion(wholeMotion), tolerance(touching) {
    forEachEdge(a.points(), [&](Vec, Vec outward) { addSide(unit(outward)); });
    forEachEdge(b.points(), [&](Vec, Vec outward) { addSide(-unit(outward)); });
  }

  /// When the hulls are first within the radius of each other, up to time 1.
  std::optional<Impact> within(double radius) const {
    if (count == 0) return atCorner(a.corners[0] - b.corners[0], radius);
    Interval times{0, 1};
    const Side *entered = nullptr, *farthest = sides.data();
    for (const Side& side : std::span(sides.data(), count)) {
      const double excess = side.gap - radius;
      if (side.gap > farthest->gap) farthest = &side;
      if (excess > 0 && excess + side.rate > 0) return std::nullopt;
      if (excess > 0 && excess >= times.min * -side.rate) {
        times.min = excess / -side.rate;
        entered = &side;
      } else if (excess <= 0 && excess + side.rate * times.max > 0) {
        times.max = -excess / side.rate;
      }
    }
    if (times.isEmpty()) return std::nullopt;

    const Vec normal = (entered != nullptr ? entered : farthest)->normal, tangent = perpendicular(normal);
    const auto [firstA, lastA] = faceOf(a, normal, tangent);
    const auto [firstB, lastB] = faceOf(b, -normal, -tangent);
    const Vec first = firstA - firstB, last = lastA - lastB, at = motion * times.min;
    if (glm::dot(at - first, tangent) < 0) return atCorner(first, radius);
    if (glm::dot(at - last, tangent) > 0) return atCorner(last, radius);
    return Impact{times.min, normal};
  }

 private:
  /// The hulls are `gap + rate * time` apart along the normal.
  struct Side {
    Vec normal;
    double gap;
    double rate;
  };

  [[gnu::always_inline]] void addSide(Vec normal) {
    double top = -infinity, bottom = infinity;
    for (const Vec point : a.points()) top = greater(top, glm::dot(point, normal));
    for (const Vec point : b.points()) bottom = lesser(bottom, glm::dot(point, normal));
    sides[count++] = {normal, bottom - top, glm::dot(motion, normal)};
  }

  /// The two ends of the hull's support feature along the normal, in the order of the tangent.
  std::pair<Vec, Vec> faceOf(const Convex& hull, Vec normal, Vec tangent) const {
    const Vec top = hull.supportVertex(normal);
    Vec first = top, last = top;
    for (const Vec point : hull.points()) {
      if (glm::dot(top - point, normal) > tolerance / 4) continue;
      if (glm::dot(point - first, tangent) < 0) first = point;
      if (glm::dot(point - last, tangent) > 0) last = point;
    }
    return {first, last};
  }

  std::optional<Impact> atCorner(Vec corner, double radius) const {
    if (glm::dot(corner, corner) <= radius * radius) return Impact{0, safeUnit(-corner)};
    const double speed = glm::length(motion);
    const Vec ahead = motion / speed;
    const double aside = cross(corner, ahead), reach = glm::dot(corner, ahead);
    if (reach <= 0 || std::abs(aside) > radius) return std::nullopt;
    const double before = std::sqrt((radius - aside) * (radius + aside)), time = greater(0, (reach - before) / speed);
    if (time > 1) return std::nullopt;
    return Impact{time, (perpendicular(ahead) * aside - ahead * before) / radius};
  }

  const Convex& a;
  const Convex& b;
  Vec motion;
  double tolerance;
  std::array<Side, std::size_t{2} * Convex::maxCorners> sides;
  std::size_t count = 0;
};

}  // namespace

std::optional<Impact> roundedCast(const Convex& a, const Convex& b, Vec motion, double tolerance) {
  const RoundedCast cast(a, b, motion, tolerance);
  const double radii = a.rounding.radius + b.rounding.radius;
  const std::optional<Impact> deep = cast.within(radii - tolerance);
  return deep ? std::optional(cast.within(radii).value_or(*deep)) : std::nullopt;
}

}  // namespace hitmask
