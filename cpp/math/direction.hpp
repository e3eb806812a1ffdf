#pragma once

#include "base/simd.hpp"

namespace hitmask {

/// The unit vector at that angle. An angle within rounding of a quarter turn gives exactly an axis.
simd::F64x2 direction(double angle);

}  // namespace hitmask
