#pragma once

#include "2d/mask/grid_relation.hpp"

/// The exact tests that every turned or scaled query ends in: a rect of a's pixels, a parallelogram in b's grid,
/// against the solid pixels of b.
namespace hitmask {

bool blockOverlaps(const PixelRect& block, const Mask& b, const GridRelation& relation);

/// In b's pixels.
double blockOverlapArea(const PixelRect& block, const Mask& b, const GridRelation& relation);

}  // namespace hitmask
