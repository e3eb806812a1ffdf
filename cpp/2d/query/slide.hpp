#pragma once

#include <optional>

#include "2d/query/hit.hpp"

/// A shape that moves in a straight line past a target. Time 1 is one whole motion, which must not be 0.
namespace hitmask {

/// The first touch up to that time, which may be infinite.
std::optional<Hit> slideToTouch(const PlacedShape& target, const PlacedShape& mover, Vec motion, double limit);

/// The last moment before they overlap, if they do by time 1. They must not overlap at the start.
std::optional<Hit> slideToOverlap(const PlacedShape& target, const PlacedShape& mover, Vec motion);

}  // namespace hitmask
