#pragma once

#include <optional>

#include "2d/shape/shape.hpp"

namespace hitmask {

/// The outward normal of the shape's outline, averaged within the radius of a point. A shape of no area gives the way
/// from its nearest point. Nothing if no outline is that near, or its normals cancel.
std::optional<Vec> averageNormal(const PlacedShape& shape, Vec point, double radius);

}  // namespace hitmask
