#pragma once

#include "2d/mask/mask.hpp"

namespace hitmask {

/// A mask whose pixels are `factor` times as large, solid where they hold any part of a solid pixel. factor >= 1.
Mask downsample(const Mask& mask, double factor);

/// Rotates by a quarter turn, to undo the clockwise rotation that texture packers apply.
Mask turnCounterclockwise(const Mask& mask);

}  // namespace hitmask
