#pragma once

#include "shared/planar/envelope.hpp"

namespace hitmask {

/// A polygon around the unit circle, which stands for a round pen where only corners will do.
class PenTip {
 public:
  /// With this many sides, it is within 1e-4 of the radius.
  static constexpr int fine = 256;
  /// Within 0.5%.
  static constexpr int coarse = 32;

  explicit PenTip(int count) : sides(count) {}

  /// Adds the corners of a hull traced with the pen, in order. A pen of no size leaves them as they are.
  void trace(std::span<const Vec> hull, const Linear& pen, Vector<Vec>& points) const;

 private:
  int sides;
  /// Made by the first round pen.
  mutable Vector<Vec> corners;
};

}  // namespace hitmask
