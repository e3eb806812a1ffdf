#pragma once

#include "base/constants.hpp"
#include "base/scalar.hpp"

namespace hitmask {

/// The penetration depth up to which two shapes count as touching rather than overlapping.
inline double touchTolerance(double smallerSize, double largestCoordinate) {
  return lesser(sizeTolerance * smallerSize + coordinateTolerance * largestCoordinate, maxToleranceShare * smallerSize);
}

}  // namespace hitmask
