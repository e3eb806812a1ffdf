#pragma once

#include "2d/mask/mask.hpp"

/// Growing and shrinking by a disc. Radii are in pixels, and measured between pixel centres.
namespace hitmask {

/// How many pixels dilate() adds on each side.
int dilationMargin(double radius);

/// The pixels within the radius of a solid one. The size with its margins must be valid.
Mask dilate(const Mask& mask, double radius);

/// The pixels with no clear one within the radius. Outside the mask is clear.
Mask erode(const Mask& mask, double radius);

}  // namespace hitmask
