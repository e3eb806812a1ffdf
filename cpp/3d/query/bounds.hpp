#pragma once

#include "3d/shape/shape.hpp"

namespace hitmask::dim3 {

/// The shape's projection on a unit axis, counted from the origin. It is empty for an empty shape, as the boxes are.
Interval projectionOf(const PlacedShape& shape, Vec axis, Vec origin = Vec(0));

Box tightBounds(const PlacedShape& shape);
/// The box around the corners of the shape's own tight box.
Box fastBounds(const PlacedShape& shape);

}  // namespace hitmask::dim3
