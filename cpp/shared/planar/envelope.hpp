#pragma once

#include <array>
#include <span>

#include "math/rings.hpp"

namespace hitmask {

/// A convex shape around a source, from which the bounding shapes are fitted: a hull, grown by a radius.
struct Envelope {
  /// As convexHull() gives it. Empty for an empty source.
  Vector<Vec> hull;
  double radius = 0;

  /// Its projection on a unit axis, counted from its first corner, which keeps a far-off shape's precision.
  Interval along(Vec axis) const {
    Interval projection;
    for (const Vec corner : hull) projection.include(glm::dot(corner - hull[0], axis));
    return {projection.min - radius, projection.max + radius};
  }
};

/// What a part's radius has over the one that an envelope gives all parts, unless that is only rounding.
inline double excessOf(double radius, double common) {
  return radius <= common * (1 + 8 * epsilon) ? 0 : radius - common;
}

/// Follows the corner of a hull that is farthest in a direction, while that turns clockwise once round.
class Caliper {
 public:
  Caliper(std::span<const Vec> corners, Vec firstDirection) : hull(corners) {
    for (std::size_t i = 1; i < hull.size(); i++) {
      if (glm::dot(hull[i] - hull[at], firstDirection) > 0) at = i;
    }
  }

  Vec corner() const { return hull[at]; }

  /// Moves on by one corner, if that is farther. The direction has turned by under half a turn since the last call.
  bool advance(Vec direction) {
    const std::size_t next = at + 1 == hull.size() ? 0 : at + 1;
    // The count keeps rounding from spinning it for ever.
    if (!(glm::dot(hull[next] - hull[at], direction) > 0) || ++steps > 2 * hull.size() + 2) return false;
    at = next;
    return true;
  }

  /// From the hull's first corner.
  Vec farthest(Vec direction) {
    while (advance(direction)) {
    }
    return corner() - hull[0];
  }

 private:
  std::span<const Vec> hull;
  std::size_t at = 0;
  std::size_t steps = 0;
};

}  // namespace hitmask
