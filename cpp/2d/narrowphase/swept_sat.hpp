#pragma once

#include "2d/geometry/convex.hpp"

namespace hitmask {

/// The times at which b, moving for ever in a straight line, meets a. Time 1 is one whole motion.
struct SweptSat {
  /// While they are within the tolerance of each other, and while they sink in by more. Either may be empty.
  Interval touching;
  Interval overlapping;
  /// When they exactly meet and part, if they touch at all.
  double enter = 0;
  double leave = 0;
  /// From a to b as they meet.
  Vec normal{0};
  /// Whether they meet corner to corner, so that the normal is one of several.
  bool isAtCorner = false;
  /// How far b's track passes beside a. Negative if it cuts through.
  double sideGap = 0;
};

/// By the separating axis theorem in time. For shapes of at most maxCorners without round roundings, and a motion not
/// 0.
SweptSat sweptSat(const Convex& a, const Convex& b, Vec motion, double tolerance);

}  // namespace hitmask
