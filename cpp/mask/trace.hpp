#pragma once

#include <optional>

#include "geometry/rings.hpp"
#include "mask/mask.hpp"

namespace hitmask {

/// The exact boundary of the solid pixels, corners only, in pixels. Solid lies to the right of each edge as seen on
/// a canvas, so holes wind the other way. Nothing if it has over maxVertices corners.
std::optional<Rings> trace(const Mask& mask);

}  // namespace hitmask
