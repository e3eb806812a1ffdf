#pragma once

#include <array>
#include <span>

#include "math/rings.hpp"

namespace hitmask {

/// A convex hull inflated by a radius, which encloses some source shape. Bounding shapes are fitted to it.
struct Envelope {
  /// In the order that convexHull() gives. Empty for an empty source.
  Vector<Vec> hull;
  double radius = 0;

  /// The projection on a unit axis, relative to the first vertex, which keeps precision far from the origin.
  Interval along(Vec axis) const {
    Interval projection;
    for (const Vec corner : hull) projection.include(glm::dot(corner - hull[0], axis));
    return {projection.min - radius, projection.max + radius};
  }
};

/// How much a part's radius exceeds the `common` radius of an envelope. 0 if the excess is only rounding error.
inline double excessOf(double radius, double common) {
  return radius <= common * (1 + 8 * epsilon) ? 0 : radius - common;
}

/// One of the rotating calipers: tracks a convex hull's support vertex while the direction makes one clockwise turn.
class Caliper {
 public:
  Caliper(std::span<const Vec> corners, Vec firstDirection) : hull(corners) {
    for (std::size_t i = 1; i < hull.size(); i++) {
      if (glm::dot(hull[i] - hull[at], firstDirection) > 0) at = i;
    }
  }

  Vec corner() const { return hull[at]; }

  /// Steps to the next vertex if that is farther in the direction, which must have turned by under half a turn since
  /// the last call.
  bool advance(Vec direction) {
    const std::size_t next = at + 1 == hull.size() ? 0 : at + 1;
    // The step limit keeps rounding error from causing an endless loop.
    if (!(glm::dot(hull[next] - hull[at], direction) > 0) || ++steps > 2 * hull.size() + 2) return false;
    at = next;
    return true;
  }

  /// Advances to the support vertex, and returns it relative to the hull's first vertex.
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
