#pragma once

#include <optional>

#include "2d/query/hit.hpp"

/// Rays, and shapes in motion.
namespace hitmask {

/// From time 0 to 1. The shape turns about its anchor, which moves in a straight line.
struct Travel {
  Vec shift{0};
  double turn = 0;
};

/// The hit's time is its distance. The direction must not be 0.
std::optional<Hit> raycast(const PlacedShape& target, Vec start, Vec direction, double maxDistance);

/// The last moment before they overlap.
std::optional<Hit> sweep(const PlacedShape& mover, const Travel& travel, const PlacedShape& target,
                         const Travel& targetTravel);

/// The first of that many evenly spaced moments, ending at 1, at which they overlap.
std::optional<Hit> sampleSweep(const PlacedShape& mover, const Travel& travel, const PlacedShape& target,
                               const Travel& targetTravel, int samples);

}  // namespace hitmask
