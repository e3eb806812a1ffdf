#pragma once

#include <optional>

#include "2d/mask/mask.hpp"

/// Queries on masks in the world. Each picks the kernel that the placements allow.
namespace hitmask {

double overlapArea(const PlacedMask& a, const PlacedMask& b);

/// The pixels of a that b overlaps at all, cropped tight.
std::optional<MaskPart> overlappedPixels(const PlacedMask& a, const PlacedMask& b);

double area(const PlacedMask& shape);
/// The boundary counts.
bool contains(const PlacedMask& shape, Vec point);

Box tightBounds(const PlacedMask& shape);

}  // namespace hitmask
