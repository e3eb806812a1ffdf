#include "2d/fit/dop.hpp"

#include <numbers>

#include "2d/geometry/placement.hpp"

namespace hitmask {

Vector<Vec> dopCorners(const Envelope& envelope, int k) {
  Vector<Vec> corners(k);
  Vec normal(1, 0);
  Caliper caliper(envelope.hull, normal);
  Vec support = caliper.farthest(normal);
  for (int side = 0; side < k; side++) {
    const Vec nextNormal = toVec(direction(2 * std::numbers::pi * (side + 1) / k));
    const Vec nextSupport = caliper.farthest(nextNormal);
    // The vertex lies along this side, from its support point to where it meets the next side.
    const double gap =
        glm::dot(nextSupport - support, nextNormal) + envelope.radius * (1 - glm::dot(normal, nextNormal));
    const Vec corner = support + normal * envelope.radius + perpendicular(normal) * (gap / cross(normal, nextNormal));
    corners[side] = envelope.hull[0] + corner;
    normal = nextNormal;
    support = nextSupport;
  }
  return corners;
}

}  // namespace hitmask
