#pragma once

#include "base/simd.hpp"

namespace hitmask {

/// (cos, sin) of the angle. An angle within rounding error of a multiple of pi/2 gives exactly an axis.
simd::F64x2 direction(double angle);

}  // namespace hitmask
