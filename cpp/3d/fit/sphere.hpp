#pragma once

#include "3d/fit/envelope.hpp"

/// The envelope must not be empty.
namespace hitmask::dim3 {

Shape smallestSphere(const Envelope& envelope);
/// The smallest with that centre.
Shape sphereAbout(Vec centre, const Envelope& envelope);

}  // namespace hitmask::dim3
