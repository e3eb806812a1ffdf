#pragma once

#include <optional>

#include "2d/mask/mask.hpp"

namespace hitmask {

/// Where a point of the boundary, in pixels, lies on a flight of even, one-pixel stairs: a vector along the slope that
/// they stand for. Nothing on a level stretch, a wall or a real corner.
std::optional<Vec> slopeAt(const Mask& mask, Vec point);

}  // namespace hitmask
