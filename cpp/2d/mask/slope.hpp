#pragma once

#include <optional>

#include "2d/mask/mask.hpp"

namespace hitmask {

/// Estimates the smooth slope that a pixel staircase stands for. If the boundary point, in pixels, lies on a flight of
/// similar steps that are each one pixel high or wide, returns a tangent vector. Returns nullopt on level ground, on a
/// wall or at a real corner.
std::optional<Vec> slopeAt(const Mask& mask, Vec point);

}  // namespace hitmask
