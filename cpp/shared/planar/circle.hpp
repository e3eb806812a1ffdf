#pragma once

#include "shared/planar/envelope.hpp"

/// Bounding circles of an envelope, which must not be empty.
namespace hitmask {

struct Circle {
  Vec centre;
  double radius;
};

/// The minimum enclosing circle.
Circle smallestCircle(const Envelope& envelope);
/// The smallest enclosing circle with that centre.
Circle circleAbout(Vec centre, const Envelope& envelope);

}  // namespace hitmask
