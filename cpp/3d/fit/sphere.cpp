#include "3d/fit/sphere.hpp"

namespace hitmask::dim3 {
namespace {

/// The smallest through some points, each of which leaves its centre one direction fewer to move in.
struct Ball {
  Vec centre{0};
  double squaredRadius = -1;
  Vec first{0};
  int count = 0;
  /// From the first point to the others, made square to each other.
  std::array<Vec, 3> axes{};

  /// The margin keeps rounding from evicting points that lie on it, as cospherical ones all do.
  bool misses(Vec point) const { return squared(point - centre) > squaredRadius * (1 + 1e-12); }

  /// Gärtner's update (1999). False if the point adds no direction.
  bool passThrough(Vec point) {
    if (count++ == 0) {
      centre = first = point;
      squaredRadius = 0;
      return true;
    }
    Vec axis = point - first;
    for (int i = 0; i < count - 2; i++) axis -= axes[i] * dot(axis, axes[i]);
    const double length = glm::length(axis);
    if (!(length > 1e-10 * glm::distance(point, first))) return false;
    axes[count - 2] = axis / length;
    centre += axes[count - 2] * ((squared(point - centre) - squaredRadius) / (2 * length));
    squaredRadius = squared(first - centre);
    return true;
  }
};

// Welzl's algorithm (1991). It recurses only as deep as the ball has points.
Ball smallestThrough(const Ball& fixed, std::span<const Vec> points) {
  Ball ball = fixed;
  for (std::size_t i = 0; i < points.size() && fixed.count < 4; i++) {
    if (!ball.misses(points[i])) continue;
    Ball through = fixed;
    if (through.passThrough(points[i])) ball = smallestThrough(through, points.first(i));
  }
  return ball;
}

}  // namespace

Shape smallestSphere(const Envelope& envelope) {
  const Vec origin = boxAround(envelope.hull).centre();
  const Vector<Vec> points = shuffled(envelope.hull, origin);
  return sphereAbout(origin + smallestThrough({}, points).centre, envelope);
}

Shape sphereAbout(Vec centre, const Envelope& envelope) {
  double most = 0;
  for (const Vec vertex : envelope.hull) most = greater(most, squared(vertex - centre));
  return Shape::sphere(centre, std::sqrt(most) + envelope.radius);
}

}  // namespace hitmask::dim3
