#pragma once

#include "3d/narrowphase/cast.hpp"
#include "3d/shape/shape.hpp"

/// Ray casts and shape casts for shapes of any kind. Normals point out of the target, and points are in world space.
namespace hitmask::dim3 {

/// The hit's time is its distance. A ray that starts inside hits at 0, and one that grazes hits.
std::optional<Hit> raycast(const PlacedShape& target, Vec start, Vec direction, double maxDistance);

/// A shape cast without rotation: the last time before the shapes would overlap. They must not overlap at the start.
std::optional<Hit> slide(const PlacedShape& mover, Vec motion, const PlacedShape& target);

/// A shape cast in which both shapes may move. Each rotates about its anchor, whatever the Travel's pivot. With
/// `samples`, it instead tests for overlap at that many evenly spaced times.
std::optional<Hit> sweep(const PlacedShape& mover, const Travel& travel, const PlacedShape& target,
                         const Travel& targetTravel, int samples = 0);

}  // namespace hitmask::dim3
