#pragma once

#include "2d/shape/shape.hpp"

/// Each is empty for an empty shape.
namespace hitmask {

Box tightBounds(const PlacedShape& shape);
/// The box around the corners of the shape's own tight box.
Box fastBounds(const PlacedShape& shape);

}  // namespace hitmask
