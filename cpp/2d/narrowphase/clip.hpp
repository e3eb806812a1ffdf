#pragma once

#include "2d/geometry/convex.hpp"

/// What convex shapes of at most maxCorners share.
namespace hitmask {

struct Clipped {
  /// Exact arithmetic would need half of these.
  std::array<Vec, std::size_t{4} * Convex::maxCorners> corners;
  int count = 0;

  std::span<const Vec> points() const { return {corners.data(), std::size_t(count)}; }
};

/// The part of a point, segment or polygon within a polygon, by Sutherland and Hodgman's algorithm (1974).
Clipped clip(std::span<const Vec> subject, std::span<const Vec> window);

/// Each is a polygon, or one is a polygon and the other a circle or an ellipse, or both are circles.
double sharedArea(const Convex& a, const Convex& b);

}  // namespace hitmask
