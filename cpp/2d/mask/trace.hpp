#pragma once

#include "math/rings.hpp"
#include "2d/mask/mask.hpp"

namespace hitmask {

/// The exact boundary of the solid pixels, corners only, in pixels. Solid lies to the right of each edge as seen on
/// a canvas, so holes wind the other way. Abandons the call if it has over maxVertices corners.
Rings trace(const Mask& mask);

}  // namespace hitmask
