#include "shared/planar/circle.hpp"

namespace hitmask {
namespace {

double squared(Vec v) {
  return glm::dot(v, v);
}

struct Disc {
  Vec centre;
  double squaredRadius = 0;

  /// The margin keeps rounding error from rejecting points on the boundary, where cocircular points all lie.
  bool misses(Vec point) const { return squared(point - centre) > squaredRadius * (1 + 1e-13); }
};

Disc discThrough(Vec a, Vec b) {
  return {(a + b) / 2.0, squared(a - b) / 4};
}

/// The smallest disc through a and b that contains the others. Its centre lies on the bisector of a and b.
Disc discThrough(Vec a, Vec b, std::span<const Vec> others) {
  Disc disc = discThrough(a, b);
  const Vec middle = disc.centre, across = perpendicular(b - a);
  for (const Vec point : others) {
    if (!disc.misses(point)) continue;
    const double height = 2 * glm::dot(point - middle, across);
    if (height == 0) continue;
    disc.centre = middle + across * (glm::dot(point - a, point - b) / height);
    disc.squaredRadius = squared(a - disc.centre);
  }
  return disc;
}

}  // namespace

// Welzl's algorithm (1991), as three loops in place of its recursion. In random order it takes linear time.
Circle smallestCircle(const Envelope& envelope) {
  const Vec origin = envelope.hull[0];
  const Vector<Vec> points = shuffled(envelope.hull, origin);
  Disc disc{points[0]};
  for (std::size_t i = 1; i < points.size(); i++) {
    if (!disc.misses(points[i])) continue;
    disc = {points[i]};
    for (std::size_t j = 0; j < i; j++) {
      if (disc.misses(points[j])) disc = discThrough(points[i], points[j], {points.data(), j});
    }
  }
  return circleAbout(origin + disc.centre, envelope);
}

Circle circleAbout(Vec centre, const Envelope& envelope) {
  double most = 0;
  for (const Vec corner : envelope.hull) most = greater(most, squared(corner - centre));
  return {centre, std::sqrt(most) + envelope.radius};
}

}  // namespace hitmask
