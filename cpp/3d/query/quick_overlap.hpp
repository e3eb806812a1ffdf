#pragma once

#include <optional>

#include "3d/shape/shape.hpp"

namespace hitmask::dim3 {

/// For solid hulls and upright boxes, without working out a tolerance. None for other shapes, and for those near a
/// touch.
std::optional<bool> overlapsIfClearCut(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask::dim3
