#pragma once

#include <optional>

#include "2d/geometry/hit.hpp"
#include "2d/shape/shape.hpp"

/// Ray casts and shape casts (sweeps).
namespace hitmask {

/// A motion from time 0 to 1. The shape rotates by `turn` radians about its anchor, while the anchor moves by `shift`
/// in a straight line.
struct Travel {
  Vec shift{0};
  double turn = 0;
};

/// The hit's time is the distance from the start. The direction must not be zero, but need not be normalized.
std::optional<Hit> raycast(const PlacedShape& target, Vec start, Vec direction, double maxDistance);
/// The same, for a direction that is a unit vector.
std::optional<Hit> castUnitRay(const PlacedShape& target, Vec start, Vec ahead, double maxDistance);

/// The time of impact: the last moment before the shapes overlap, or 0 if they overlap at the start.
std::optional<Hit> sweep(const PlacedShape& mover, const Travel& travel, const PlacedShape& target,
                         const Travel& targetTravel);
/// The same, for shapes that do not overlap at the start.
std::optional<Hit> sweepFromApart(const PlacedShape& mover, const Travel& travel, const PlacedShape& target,
                                  const Travel& targetTravel);

/// A discrete sweep: tests the times 1 / samples, 2 / samples, ..., 1, and returns the first at which the shapes
/// overlap.
std::optional<Hit> sampleSweep(const PlacedShape& mover, const Travel& travel, const PlacedShape& target,
                               const Travel& targetTravel, int samples);

}  // namespace hitmask
