#pragma once

#include "2d/mask/mask.hpp"
#include "math/rings.hpp"

namespace hitmask {

/// The exact boundary of the solid pixels, corners only, in pixels. Solid lies to the right of each edge as seen on
/// a canvas, so holes wind the other way. Unwinds the call if it has over maxVertices corners.
Rings trace(const Mask& mask);

}  // namespace hitmask
