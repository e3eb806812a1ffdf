#pragma once

#include "2d/mask/mask.hpp"

namespace hitmask {

/// The 8-connected parts, each cropped tight, in the reading order of their first pixels.
Vector<MaskPart> islands(const Mask& mask);

}  // namespace hitmask
