#pragma once

#include <optional>

#include "2d/mask/mask.hpp"

namespace hitmask {

/// Estimates the smooth slope that a pixel staircase stands for. If the boundary point, in pixels, lies on a flight of
/// similar steps that are each one pixel high or wide, returns a tangent vector. Returns nullopt on level ground, on a
/// wall or at a real corner.
std::optional<Vec> slopeAt(const Mask& mask, Vec point);

/// The unit normal of that slope, on the side of `outward`, for a mask whose pixels are mapped by `linear`. The point
/// is measured from the mask's corner, after that map.
std::optional<Vec> slopeNormalAt(const Mask& mask, const Linear& linear, Vec point, Vec outward);

}  // namespace hitmask
