#pragma once

#include <optional>

#include "2d/mask/mask.hpp"

/// Queries on placed masks. Those on two masks use a faster kernel if the pixel grids differ only by a translation.
namespace hitmask {

double overlapArea(const PlacedMask& a, const PlacedMask& b);

/// The pixels of a that b overlaps even partly, cropped to their bounds.
std::optional<MaskPart> overlappedPixels(const PlacedMask& a, const PlacedMask& b);

double area(const PlacedMask& shape);
/// A point on the boundary counts as contained.
bool contains(const PlacedMask& shape, Vec point);

Box tightBounds(const PlacedMask& shape);

}  // namespace hitmask
