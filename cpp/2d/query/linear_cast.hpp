#pragma once

#include <optional>

#include "2d/geometry/hit.hpp"
#include "2d/shape/shape.hpp"

/// Linear shape casts: the mover translates past a fixed target. At time t it has moved by t * motion, and the motion
/// must not be zero.
namespace hitmask {

/// The first touch up to time `limit`, which may be infinite.
std::optional<Hit> slideToTouch(const PlacedShape& target, const PlacedShape& mover, Vec motion, double limit);

/// The normal of a hit between two corners: straight against the motion, or that of one of the faces, to slide along.
enum class CornerNormal : std::uint8_t { againstMotion, ofFace };

/// The last moment before the shapes overlap, if they do by time 1. They must not overlap at the start.
std::optional<Hit> slideToOverlap(const PlacedShape& target, const PlacedShape& mover, Vec motion,
                                  CornerNormal atCorners = CornerNormal::againstMotion);

}  // namespace hitmask
