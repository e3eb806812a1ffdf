#pragma once

#include "3d/fit/envelope.hpp"

namespace hitmask::dim3 {

/// The capsule of least volume among several candidates, one of which is the minimum bounding sphere. The envelope must
/// not be empty.
Shape smallCapsule(const Envelope& envelope);

}  // namespace hitmask::dim3
