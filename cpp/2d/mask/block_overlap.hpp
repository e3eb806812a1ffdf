#pragma once

#include "2d/mask/grid_relation.hpp"

/// The exact tests behind rotated or scaled mask queries. A block is a rect of a's pixels, and so a parallelogram in
/// b's grid. This tests whether the block overlaps any solid pixel of b.
namespace hitmask {

bool blockOverlaps(const PixelRect& block, const Mask& b, const GridRelation& relation);

/// The area of the block that b's solid pixels cover, in b's pixels.
double blockOverlapArea(const PixelRect& block, const Mask& b, const GridRelation& relation);

}  // namespace hitmask
