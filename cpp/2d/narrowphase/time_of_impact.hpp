#pragma once

#include <optional>

#include "2d/geometry/convex.hpp"

/// Linear time of impact for convex shapes, which may be rounded. a is fixed, and b is translated by motion * time. The
/// motion must not be zero.
namespace hitmask {

struct Impact {
  double time;
  /// The contact normal, from a to b.
  Vec normal;
};

/// The time of impact within `times`, or nullopt if the shapes do not touch then.
std::optional<Impact> timeOfImpact(const Convex& a, const Convex& b, Vec motion, Interval times, double tolerance);

/// Whether the penetration depth exceeds the tolerance at some point within `times`.
bool penetratesDuring(const Convex& a, const Convex& b, Vec motion, Interval times, double tolerance);

/// For shapes that overlap at time `overlappingAt`, the time at which they separate as b moves along `direction`, a
/// unit vector.
double separationTime(const Convex& a, const Convex& b, Vec direction, double overlappingAt, double tolerance);

}  // namespace hitmask
