#pragma once

#include "2d/narrowphase/time_of_impact.hpp"

/// A linear cast in closed form, for the commonest movers: a circle or a capsule against a small polygon or one
/// another.
namespace hitmask {

inline bool suitsRoundedCast(const Convex& a, const Convex& b, double tolerance) {
  const auto suits = [](const Convex& shape) { return shape.ring == nullptr && !shape.rounding.isEllipse; };
  return suits(a) && suits(b) && a.rounding.radius + b.rounding.radius > 4 * tolerance;
}

/// When b, moving by `motion`, first touches a. Gives nothing unless it is deeper than the tolerance by time 1.
std::optional<Impact> roundedCast(const Convex& a, const Convex& b, Vec motion, double tolerance);

}  // namespace hitmask
