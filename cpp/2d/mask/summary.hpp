#pragma once

#include "2d/mask/mask.hpp"

namespace hitmask {

/// Brings the summary up to date with the pixels in the region.
void updateSummary(Mask::Summary& summary, const PixelRect& region);

/// The smallest rect around the solid pixels in those rows of one strip, or PixelRect::none().
PixelRect solidIn(const Strips& pixels, int strip, Span rows);

}  // namespace hitmask
