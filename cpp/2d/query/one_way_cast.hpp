#pragma once

#include <optional>

#include "2d/geometry/hit.hpp"
#include "2d/shape/shape.hpp"

namespace hitmask {

/// A linear cast at a one-way target: the first moment, up to time 1, at which the mover comes down on a surface that
/// faces `up`, a unit vector. It passes through any part that it overlaps, or enters from below or from the side.
std::optional<Hit> slideToLand(const PlacedShape& target, const PlacedShape& mover, Vec motion, Vec up);

}  // namespace hitmask
