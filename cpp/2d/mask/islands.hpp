#pragma once

#include "2d/mask/mask.hpp"

namespace hitmask {

/// The 8-connected components, each cropped tight, in the row-major order of their first pixels.
Vector<MaskPart> islands(const Mask& mask);

}  // namespace hitmask
