#pragma once

#include "3d/query/overlap.hpp"
#include "3d/query/sweep.hpp"
#include "3d/world/bodies.hpp"
#include "shared/body_query.hpp"

namespace hitmask::dim3 {

using BodyHit = BodyHitOf<Hit>;

/// The shape's AABB, with a margin for the tolerance of any test.
Box safeBoxOf(const PlacedShape& placed);

/// Queries on the bodies that pass a filter.
class WorldQuery : public BodyQuery<Bodies, PlacedShape, Hit> {
 public:
  using BodyQuery::BodyQuery;

  std::optional<BodyHit> sweep(const PlacedShape& shape, const Travel& travel);
};

}  // namespace hitmask::dim3
