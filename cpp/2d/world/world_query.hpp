#pragma once

#include "2d/query/overlap.hpp"
#include "2d/world/bodies.hpp"
#include "2d/world/shape_proxy.hpp"
#include "math/points.hpp"
#include "shared/body_query.hpp"

namespace hitmask {

using BodyHit = BodyHitOf<Hit>;

/// A miss has an infinite distance, a body of -1 and a zero normal.
struct RayRecord {
  double distance;
  double body;
  Vec normal;
};

/// Queries on the bodies that pass a filter.
class WorldQuery : public BodyQuery<Bodies, PlacedShape, Hit> {
 public:
  using BodyQuery::BodyQuery;

  Vector<int> containing(Vec point);
  /// The hit's time is the distance.
  std::optional<BodyHit> nearest(Vec point, double maxDistance);
  /// The nearest hit of each ray, within a range of distances. Each ray is x, y, dx and dy. The records may overwrite
  /// the rays.
  void castRays(std::span<const double> rays, Interval range, std::span<RayRecord> records);
  std::optional<BodyHit> sweep(const PlacedShape& shape, const Travel& travel);
};

}  // namespace hitmask
