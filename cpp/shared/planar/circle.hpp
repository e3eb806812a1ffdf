#pragma once

#include "shared/planar/envelope.hpp"

/// The envelope must not be empty.
namespace hitmask {

struct Circle {
  Vec centre;
  double radius;
};

Circle smallestCircle(const Envelope& envelope);
/// The smallest with that centre.
Circle circleAbout(Vec centre, const Envelope& envelope);

}  // namespace hitmask
