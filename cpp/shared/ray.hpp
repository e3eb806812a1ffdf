#pragma once

#include "math/vec.hpp"

namespace hitmask {

/// The part of a ray between two distances from its origin, in 2D or 3D. The direction need not be a unit vector.
template <class Vec>
struct RayOf {
  Vec origin;
  Vec direction;
  double minDistance;
  double maxDistance;

  bool isEmpty() const { return maxDistance < minDistance; }
  Vec start() const { return origin + safeUnit(direction) * minDistance; }
  double length() const { return maxDistance - minDistance; }
};

}  // namespace hitmask
