#pragma once

#include "2d/shape/shape.hpp"

/// World-space AABBs. An empty shape has an empty AABB.
namespace hitmask {

Box tightBounds(const PlacedShape& shape);
/// The AABB of the shape's transformed local AABB. It can be loose if the shape is rotated.
Box fastBounds(const PlacedShape& shape);

/// The height of the shape's lowest point over its anchor. `up` is a unit vector.
double lowestOf(const PlacedShape& shape, Vec up);

}  // namespace hitmask
