#pragma once

#include "3d/narrowphase/cast.hpp"
#include "3d/shape/shape.hpp"

/// Shapes of any kinds in motion. Each normal points out of the target, and each point is in the world.
namespace hitmask::dim3 {

/// The hit's time is its distance. A ray that starts inside hits at 0, and one that grazes hits.
std::optional<Hit> raycast(const PlacedShape& target, Vec start, Vec direction, double maxDistance);

/// The last moment before they would overlap, for shapes that do not yet.
std::optional<Hit> slide(const PlacedShape& mover, Vec motion, const PlacedShape& target);

/// Each turns about its anchor, whatever the travel's pivot. With samples, it tests that many moments instead.
std::optional<Hit> sweep(const PlacedShape& mover, const Travel& travel, const PlacedShape& target,
                         const Travel& targetTravel, int samples = 0);

}  // namespace hitmask::dim3
