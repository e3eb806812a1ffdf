#pragma once

#include "3d/fit/envelope.hpp"

namespace hitmask::dim3 {

/// The least in volume of those that it tries, the smallest sphere among them. The envelope must not be empty.
Shape smallCapsule(const Envelope& envelope);

}  // namespace hitmask::dim3
