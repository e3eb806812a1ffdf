#include "3d/fit/sphere.hpp"

namespace hitmask::dim3 {
namespace {

/// The smallest sphere through up to four support points. Each added point takes one degree of freedom from the centre.
struct Ball {
  Vec centre{0};
  double squaredRadius = -1;
  Vec first{0};
  int count = 0;
  /// The directions from the first point to the others, orthonormalised.
  std::array<Vec, 3> axes{};

  /// The margin stops rounding error from rejecting points on the surface, as cospherical points all are.
  bool misses(Vec point) const { return squared(point - centre) > squaredRadius * (1 + 1e-12); }

  /// Adds a support point by Gärtner's update (1999). False if the point is affinely dependent on the earlier ones.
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

// Welzl's algorithm (1991). Each level of recursion fixes one more support point, so there are at most four.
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
