#pragma once

#include <optional>

#include "3d/query/contact.hpp"

/// Fast paths for solid hulls and unrotated boxes, which skip computing the tolerance. They give no answer for other
/// shapes, or near a touch.
namespace hitmask::dim3 {

std::optional<bool> overlapsIfClearCut(const PlacedShape& a, const PlacedShape& b);

/// Sets `found` if the shapes overlap. Two boxes get no answer, since SAT suits them better.
std::optional<bool> contactIfClearCut(const PlacedShape& a, const PlacedShape& b, Contact& found);

}  // namespace hitmask::dim3
