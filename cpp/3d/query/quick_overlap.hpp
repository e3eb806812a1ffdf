#pragma once

#include <optional>

#include "3d/shape/shape.hpp"

namespace hitmask::dim3 {

/// A fast overlap test for solid hulls and unrotated boxes that skips computing the tolerance. Gives no answer for
/// other shapes, or near contact.
std::optional<bool> overlapsIfClearCut(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask::dim3
