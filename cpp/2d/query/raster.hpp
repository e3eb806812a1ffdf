#pragma once

#include <optional>

#include "2d/mask/paint.hpp"
#include "2d/shape/shape.hpp"

/// Rasterization, and other queries of any shape against a pixel grid.
namespace hitmask {

/// Draws the pixels whose centres the shape covers. The shape is placed in the mask's local units, not in pixels.
void draw(Mask& mask, const PlacedShape& shape, Blend blend);

/// The pixels of a, which must be a mask, that b overlaps even partly, cropped to their bounds.
std::optional<MaskPart> overlappedPixels(const PlacedShape& a, const PlacedShape& b);

/// A conservative range of the grid's cells that b may overlap. The grid spans the unit square, which `a` places in the
/// world.
PixelRect reachedCells(const Placement& a, const PixelRect& grid, const PlacedShape& b);

}  // namespace hitmask
