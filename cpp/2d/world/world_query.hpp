#pragma once

#include "2d/query/overlap.hpp"
#include "2d/world/bodies.hpp"
#include "2d/world/shape_proxy.hpp"
#include "math/points.hpp"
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
  /// The nearest hit of each ray, within a range of distances. `rays` holds origins and directions in turn, and the
  /// directions, which must not be zero, get normalized. Returns all distances, then all bodies, then all normals:
  /// infinity, -1 and 0 for a miss.
  Vector<double> castRays(std::span<Vec> rays, Interval range);
  std::optional<BodyHit> sweep(const PlacedShape& shape, const Travel& travel);

 private:
  class Caster;
};

}  // namespace hitmask
