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

/// The pixels of the world's grid of that size whose centres both shapes cover, cropped to their bounds. The result's x
/// and y count from the pixel whose corner is written to `corner`.
std::optional<MaskPart> sharedPixels(const PlacedShape& a, const PlacedShape& b, double pixelSize, Vec& corner);

/// A conservative range of the grid's cells that b may overlap. The grid spans the unit square, which `a` places in the
/// world.
PixelRect reachedCells(const Placement& a, const PixelRect& grid, const PlacedShape& b);

}  // namespace hitmask
