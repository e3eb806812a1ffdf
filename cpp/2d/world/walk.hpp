#pragma once

#include "2d/world/world_query.hpp"

namespace hitmask {

struct Walk {
  Vec moved{0};
  /// The surfaces that the shape slid along, was stopped by or stepped onto, earliest first.
  Vector<BodyHit> hits;
};

/// A character mover (collide and slide) against the bodies that pass the query's filter. With a positive step height,
/// y is taken to point down: the shape climbs obstacles up to that height, and does not slide down walkable slopes.
Walk walk(WorldQuery& query, const PlacedShape& shape, Vec motion, double stepHeight);

}  // namespace hitmask
