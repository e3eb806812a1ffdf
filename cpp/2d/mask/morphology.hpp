#pragma once

#include "2d/mask/mask.hpp"

/// Morphological dilation and erosion by a disc. Radii are in pixels, and measured between pixel centres.
namespace hitmask {

/// How many pixels dilate() adds on each side.
int dilationMargin(double radius);

/// The pixels within the radius of a solid pixel. The mask's size plus the margins must be a valid size.
Mask dilate(const Mask& mask, double radius);

/// The pixels with no clear pixel within the radius. Outside the mask is clear.
Mask erode(const Mask& mask, double radius);

}  // namespace hitmask
