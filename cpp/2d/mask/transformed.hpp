#pragma once

#include "2d/mask/grid_relation.hpp"

/// Queries on two masks under any affine transform. The overlap test and the area are quickest when a has the larger
/// pixels.
namespace hitmask {

bool transformedOverlaps(const Mask& a, const Mask& b, const GridRelation& relation);

/// The area of the overlap, in a's pixels.
double transformedOverlapArea(const Mask& a, const Mask& b, const GridRelation& relation);

/// The pixels of a that b overlaps, in a mask that may have clear borders.
MaskPart transformedOverlappedPixels(const Mask& a, const Mask& b, const GridRelation& relation);

}  // namespace hitmask
