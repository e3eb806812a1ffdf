#pragma once

#include "2d/shape/shape.hpp"

/// Gameplay AABBs that cover only part of a sprite. An empty shape gives an empty box.
namespace hitmask {

/// An AABB that contains the fraction `coverage` of the shape's area. Each side cuts off about the same area, so thin
/// limbs are cut first.
Box hitboxOf(const PlacedShape& shape, double coverage);

/// The AABB of the bottom of the shape (greatest y), up to `height`. A height of 0 means a quarter of the shape's.
Box footprintOf(const PlacedShape& shape, double height);

}  // namespace hitmask
