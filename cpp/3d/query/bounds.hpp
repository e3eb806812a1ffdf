#pragma once

#include "3d/shape/shape.hpp"

namespace hitmask::dim3 {

/// The shape's projection on a unit axis, relative to `origin`. Like the boxes below, it is empty for an empty shape.
Interval projectionOf(const PlacedShape& shape, Vec axis, Vec origin = Vec(0));

Box tightBounds(const PlacedShape& shape);
/// The AABB of the shape's transformed local AABB: looser than tightBounds().
Box fastBounds(const PlacedShape& shape);

}  // namespace hitmask::dim3
