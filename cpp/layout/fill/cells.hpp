#pragma once

#include "2d/mask/mask.hpp"
#include "2d/shape/shape.hpp"

/// Conservative rasterization: a cell is set if a shape has any part in it. Shapes that share no cell do not overlap.
namespace hitmask {

/// For a convex ring, in cells, inflated by a radius.
void markConvex(Mask& cells, std::span<const Vec> ring, double radius = 0);

/// For a shape inflated by a radius. The mask's pixel size is that of a cell, and its corner is at `origin`.
void markShape(Mask& cells, Vec origin, const PlacedShape& shape, double radius = 0);

}  // namespace hitmask
