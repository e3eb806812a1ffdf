#pragma once

#include "2d/query/overlap.hpp"
#include "2d/world/bodies.hpp"
#include "2d/world/shape_proxy.hpp"
#include "shared/body_query.hpp"

namespace hitmask {

using BodyHit = BodyHitOf<Hit>;

/// Queries on the bodies that pass a filter.
class WorldQuery : public BodyQuery<Bodies, PlacedShape, Hit> {
 public:
  using BodyQuery::BodyQuery;

  Vector<int> containing(Vec point);
  /// The hit's time is the distance.
  std::optional<BodyHit> nearest(Vec point, double maxDistance);
  /// The hits, nearest first. Without `wantsAll`, only the nearest.
  Vector<BodyHit> raycast(Vec start, Vec direction, double maxDistance, bool wantsAll);
  std::optional<BodyHit> sweep(const PlacedShape& shape, const Travel& travel);
};

}  // namespace hitmask
