#pragma once

#include "3d/geometry/vec.hpp"

namespace hitmask::space {

/// A polyhedron around the unit ball, which stands for a round pen where only corners will do.
class PenTip {
 public:
  /// Within 0.6% of the radius.
  static const PenTip& fine();
  /// Within 10%.
  static const PenTip& coarse();

  /// The scale at which it has the ball's volume.
  double evenShare = 1;

  /// Adds points whose hull is that of the given ones, traced with the pen. A pen of no size leaves them as they are.
  void trace(std::span<const Vec> core, const Linear& pen, Vector<Vec>& points) const;

 private:
  const PenTip& prepared(int steps);

  Vector<Vec> corners;
};

}  // namespace hitmask::space
