#pragma once

#include "3d/fit/envelope.hpp"

/// The minimum bounding sphere. The envelope must not be empty.
namespace hitmask::dim3 {

Shape smallestSphere(const Envelope& envelope);
/// The smallest bounding sphere with the given centre.
Shape sphereAbout(Vec centre, const Envelope& envelope);

}  // namespace hitmask::dim3
