#pragma once

#include "2d/geometry/convex.hpp"

/// The cores of two convex shapes: their points and oval roundings, without circular roundings. b is moved by the
/// shift.
namespace hitmask {

struct Closest {
  /// 0 where the cores meet. Then the two points are one that lies in both.
  double distance;
  /// A unit vector from a to b, unless the distance is 0.
  Vec normal;
  Vec pointA;
  /// Before the shift.
  Vec pointB;
  /// Whether both points are corners.
  bool isCornerToCorner;
};

/// Gilbert, Johnson and Keerthi's algorithm (1988). It may stop once the distance is known to be over `enough`.
Closest closestOfCores(const Convex& a, const Convex& b, Vec shift, double enough = infinity);

/// How near to the truth the iterations on these shapes come.
double iterationPrecision(const Convex& a, const Convex& b);

}  // namespace hitmask
