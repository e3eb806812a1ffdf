#pragma once

#include "2d/shape/shape.hpp"

/// The two boxes that do not enclose a sprite. Each is empty for an empty shape.
namespace hitmask {

/// Holds that share of the shape's area. Each side gives up about as much, so thin limbs go first.
Box hitboxOf(const PlacedShape& shape, double coverage);

/// Around the lowest part of the shape: as high as given, or for a height of 0, a quarter.
Box footprintOf(const PlacedShape& shape, double height);

}  // namespace hitmask
