#pragma once

#include "shared/planar/envelope.hpp"

namespace hitmask {

/// A polygon around the unit circle, which stands for a round rounding where only corners will do.
class RoundingHull {
 public:
  /// With this many sides, it is within 1e-4 of the radius.
  static constexpr int fine = 256;
  /// Within 0.5%.
  static constexpr int coarse = 32;

  explicit RoundingHull(int count) : sides(count) {}

  /// Adds the corners of a hull traced with the rounding, in order. A rounding of no size leaves them as they are.
  void trace(std::span<const Vec> hull, const Linear& rounding, Vector<Vec>& points) const;

 private:
  int sides;
  /// Made by the first round rounding.
  mutable Vector<Vec> corners;
};

}  // namespace hitmask
