#pragma once

#include "2d/geometry/convex.hpp"

/// Intersections of convex shapes that have at most Convex::maxCorners vertices.
namespace hitmask {

struct Clipped {
  /// Twice what exact arithmetic would need, since rounding can add vertices.
  std::array<Vec, std::size_t{4} * Convex::maxCorners> corners;
  int count = 0;

  std::span<const Vec> points() const { return {corners.data(), std::size_t(count)}; }
};

/// The part of a point, segment or polygon within a polygon, by Sutherland and Hodgman's algorithm (1974).
Clipped clip(std::span<const Vec> subject, std::span<const Vec> window);

/// The area of the intersection of two polygons, a polygon and a circle or an ellipse, or two circles.
double sharedArea(const Convex& a, const Convex& b);

}  // namespace hitmask
