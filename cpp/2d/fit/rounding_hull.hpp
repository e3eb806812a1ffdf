#pragma once

#include "shared/planar/envelope.hpp"

namespace hitmask {

/// A regular polygon circumscribed about the unit circle. It approximates a Rounding (a circle or an ellipse) for
/// algorithms that need vertices.
class RoundingHull {
 public:
  /// With this many sides, the polygon is within 1e-4 of the radius.
  static constexpr int fine = 256;
  /// With this many sides, the polygon is within 0.5% of the radius.
  static constexpr int coarse = 32;

  explicit RoundingHull(int count) : sides(count) {}

  /// Appends, in order, the vertices of the Minkowski sum of the hull and this polygon mapped by `rounding`. A zero map
  /// appends the hull's own vertices.
  void inflate(std::span<const Vec> hull, const Linear& rounding, Vector<Vec>& points) const;

 private:
  int sides;
  /// Computed on the first call with a non-zero rounding.
  mutable Vector<Vec> corners;
};

}  // namespace hitmask
