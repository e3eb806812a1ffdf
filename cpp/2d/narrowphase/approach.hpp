#pragma once

#include <optional>

#include "2d/geometry/convex.hpp"

/// b moves past a in a straight line, and either may be round. Time 1 is one whole motion, which must not be 0.
namespace hitmask {

struct Meeting {
  double time;
  /// From a to b.
  Vec normal;
};

/// When they first touch within those times.
std::optional<Meeting> firstTouch(const Convex& a, const Convex& b, Vec motion, Interval times, double tolerance);

/// Whether they sink in by over the tolerance within those times.
bool sinksIn(const Convex& a, const Convex& b, Vec motion, Interval times, double tolerance);

/// When shapes that overlap at that time come apart. The direction is a unit vector.
double partingTime(const Convex& a, const Convex& b, Vec direction, double overlappingAt, double tolerance);

}  // namespace hitmask
