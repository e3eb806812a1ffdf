#pragma once

#include "base/constants.hpp"
#include "math/vec.hpp"

namespace hitmask {

/// When and where a ray or a moving shape hits a target.
struct Hit {
  double time = infinity;
  Vec point{0};
  /// The unit normal, pointing out of the target.
  Vec normal{0};
  /// The target's PlacedShape::part there. It is a float64 so that the struct can cross into JavaScript as it is.
  double part = -1;
};

}  // namespace hitmask
