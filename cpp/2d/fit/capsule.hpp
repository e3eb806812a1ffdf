#pragma once

#include <numbers>

#include "shared/planar/envelope.hpp"

namespace hitmask {

struct Capsule {
  std::array<Vec, 2> ends;
  double radius;

  double area() const { return radius * (std::numbers::pi * radius + 2 * glm::distance(ends[0], ends[1])); }
};

/// A tight bounding capsule: the smallest in area among a few candidate axes and radii, and the minimum enclosing
/// circle. The envelope must not be empty.
Capsule smallCapsule(const Envelope& envelope);

}  // namespace hitmask
