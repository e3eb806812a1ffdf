#pragma once

#include <optional>

#include "2d/mask/paint.hpp"
#include "2d/shape/shape.hpp"

/// Any shape against a grid of pixels.
namespace hitmask {

/// Draws the pixels whose centres the shape covers. It is placed in the mask's units.
void draw(Mask& mask, const PlacedShape& shape, Blend blend);

/// The pixels of a, which must be a mask, that b overlaps at all, cropped tight.
std::optional<MaskPart> overlappedPixels(const PlacedShape& a, const PlacedShape& b);

/// With that grid laid over a's unit square, the cells that b may overlap.
PixelRect reachedCells(const Placement& a, const PixelRect& grid, const PlacedShape& b);

}  // namespace hitmask
