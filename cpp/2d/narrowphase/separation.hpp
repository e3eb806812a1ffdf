#pragma once

#include "2d/geometry/convex.hpp"

/// Two convex shapes. Each function picks the algorithm that their roundings and corners allow.
namespace hitmask {

struct Separation {
  /// Negative for an overlap, and then as long as the shortest move that parts them.
  double distance;
  /// A unit vector from a to b.
  Vec normal;
};

/// With b moved by the shift.
Separation separation(const Convex& a, const Convex& b, Vec shift, double tolerance);

/// Whether they sink into each other by over the tolerance. For shapes of at most maxCorners.
bool overlaps(const Convex& a, const Convex& b, double tolerance);

}  // namespace hitmask
