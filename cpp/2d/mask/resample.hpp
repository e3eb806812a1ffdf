#pragma once

#include "2d/mask/mask.hpp"

namespace hitmask {

/// A mask whose pixels are `factor` times as large, solid where they hold any part of a solid pixel. factor >= 1.
Mask downsample(const Mask& mask, double factor);

/// Undoes a quarter turn clockwise, as texture packers make.
Mask turnCounterclockwise(const Mask& mask);

}  // namespace hitmask
