#pragma once

#include "2d/geometry/convex.hpp"

namespace hitmask {

/// The result of a swept separating axis test: when b, translated by motion * time for all times, meets a.
struct SweptSat {
  /// The times when the shapes are within the tolerance of each other, and when they penetrate by more than the
  /// tolerance. Either may be empty.
  Interval touching;
  Interval overlapping;
  /// The times of first and last contact, without tolerance. Valid only if the shapes touch at all.
  double enter = 0;
  double leave = 0;
  /// The normal at first contact, from a to b.
  Vec normal{0};
  /// Whether first contact is vertex to vertex, so that the normal is one of several.
  bool isAtCorner = false;
  /// The gap between a and the path that b sweeps, perpendicular to the motion. Negative if the path cuts through a.
  double sideGap = 0;
};

/// For shapes of at most maxCorners without rounding. The motion must not be zero.
SweptSat sweptSat(const Convex& a, const Convex& b, Vec motion, double tolerance);

}  // namespace hitmask
