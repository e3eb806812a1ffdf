#pragma once

#include "base/constants.hpp"
#include "base/scalar.hpp"

namespace hitmask {

/// How deep two shapes may sink into each other and still only touch.
inline double touchTolerance(double smallerSize, double largestCoordinate) {
  return lesser(sizeTolerance * smallerSize + coordinateTolerance * largestCoordinate, maxToleranceShare * smallerSize);
}

}  // namespace hitmask
