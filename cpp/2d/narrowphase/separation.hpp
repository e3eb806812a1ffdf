#pragma once

#include "2d/geometry/convex.hpp"

/// Signed distance and overlap of two convex shapes. Each function picks SAT, GJK or EPA to suit the shapes.
namespace hitmask {

struct Separation {
  /// The signed distance. For an overlap it is minus the penetration depth.
  double distance;
  /// A unit vector from a to b.
  Vec normal;
};

/// The signed distance and its normal, with b moved by the shift.
Separation separation(const Convex& a, const Convex& b, Vec shift, double tolerance);

/// Whether the penetration depth exceeds the tolerance. For shapes of at most maxCorners.
bool overlaps(const Convex& a, const Convex& b, double tolerance);

}  // namespace hitmask
