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
};

}  // namespace hitmask
