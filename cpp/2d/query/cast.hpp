#pragma once

#include <optional>

#include "2d/geometry/hit.hpp"
#include "2d/shape/tilemap.hpp"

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

/// A shape, readied for many rays. It must not be edited meanwhile.
class RayTarget {
 public:
  RayTarget() = default;
  explicit RayTarget(const PlacedShape& target);

  /// `ahead` is a unit vector. A miss has an infinite time.
  Hit cast(const Vec& start, const Vec& ahead, double maxDistance) const {
    if (map == nullptr) return slidePoint(start, ahead, maxDistance);
    Hit hit = map->castIfClearCut(frame, start, ahead, maxDistance);
    if (std::isnan(hit.time)) hit = slidePoint(start, ahead, maxDistance);
    return hit;
  }

 private:
  [[gnu::noinline]] Hit slidePoint(Vec start, Vec ahead, double maxDistance) const;

  PlacedShape placed;
  const Tilemap* map = nullptr;
  Tilemap::RayFrame frame;
};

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
