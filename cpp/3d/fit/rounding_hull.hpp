#pragma once

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

/// A polyhedron around the unit ball, which stands for a round rounding where only corners will do.
class RoundingHull {
 public:
  /// Within 0.6% of the radius.
  static const RoundingHull& fine();
  /// Within 10%.
  static const RoundingHull& coarse();

  /// The scale at which it has the ball's volume.
  double evenShare = 1;

  /// Adds points whose hull is that of the given ones, traced with the rounding. A rounding of no size leaves them as
  /// they are.
  void trace(std::span<const Vec> core, const Linear& rounding, Vector<Vec>& points) const;

 private:
  const RoundingHull& prepared(int steps);

  Vector<Vec> corners;
};

}  // namespace hitmask::dim3
