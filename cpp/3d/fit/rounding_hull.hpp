#pragma once

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

/// A polyhedron circumscribed about the unit ball. It approximates a sphere or an ellipsoid where vertices are needed.
class RoundingHull {
 public:
  /// Within 0.6% of the radius.
  static const RoundingHull& fine();
  /// Within 10%.
  static const RoundingHull& coarse();

  /// Appends points whose hull is the Minkowski sum of the hull of `core` and this polyhedron under the map `rounding`.
  /// A zero map appends `core` unchanged.
  void inflate(std::span<const Vec> core, const Linear& rounding, Vector<Vec>& points) const;

 private:
  const RoundingHull& prepared(int steps);

  Vector<Vec> corners;
};

}  // namespace hitmask::dim3
