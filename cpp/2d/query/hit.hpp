#pragma once

#include "2d/shape/shape.hpp"

namespace hitmask {

/// Where something that moves meets a target.
struct Hit {
  double time = infinity;
  Vec point{0};
  /// A unit vector out of the target.
  Vec normal{0};
};

}  // namespace hitmask
