#pragma once

#include "2d/world/world_query.hpp"

namespace hitmask {

struct Walk {
  Vec moved{0};
  /// What it slid along, was stopped by or stepped onto, the earliest first.
  Vector<BodyHit> hits;
};

/// Sweeps the shape and slides it along what the query finds. With a step height, y points down: it climbs what is
/// that low, and does not slide down walkable ground.
Walk walk(WorldQuery& query, const PlacedShape& shape, Vec motion, double stepHeight);

}  // namespace hitmask
