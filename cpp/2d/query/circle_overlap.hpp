#pragma once

#include <optional>

#include "2d/mask/mask.hpp"
#include "2d/shape/shape.hpp"

namespace hitmask {

/// The fast path for a circle a few pixels wide, such as a bullet, which reads one word for each row that it covers.
/// Returns nothing if the circle is larger, or the answer could depend on the tolerance or on how it is stretched.
std::optional<bool> overlapsIfClearCut(const PlacedMask& mask, const PlacedShape& circle);

}  // namespace hitmask
