#pragma once

#include "2d/geometry/convex.hpp"

/// The closest points of the cores of two convex shapes. A core is the hull plus any elliptical rounding, without the
/// circular radius.
namespace hitmask {

struct ClosestPoints {
  /// 0 if the cores intersect. Then pointA and pointB both give one point that lies in both.
  double distance;
  /// A unit vector from a to b, unless the distance is 0.
  Vec normal;
  Vec pointA;
  /// On b before the shift is applied.
  Vec pointB;
  /// Whether both points are vertices.
  bool isCornerToCorner;
};

/// GJK (Gilbert, Johnson and Keerthi, 1988), with b moved by `shift`. It may stop early once the distance is known to
/// be over `enough`.
ClosestPoints closestOfCores(const Convex& a, const Convex& b, Vec shift, double enough = infinity);

/// The distance to which GJK and EPA converge on these shapes. 0 unless one of them is an ellipse.
double iterationPrecision(const Convex& a, const Convex& b);

}  // namespace hitmask
