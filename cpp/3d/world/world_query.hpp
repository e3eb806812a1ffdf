#pragma once

#include "3d/query/sweep.hpp"
#include "3d/world/bodies.hpp"

namespace hitmask::dim3 {

struct BodyHit {
  int body;
  Hit hit;
};

/// Queries on the bodies that pass a filter. Hits are sorted by time, and then by body index.
class WorldQuery {
 public:
  /// `leftOut` lists the indices of the bodies to skip, and must be sorted.
  WorldQuery(Bodies& all, std::uint32_t categories, std::span<const double> leftOut)
      : bodies(all), collidesWith(categories), excluded(leftOut) {}

  Vector<BodyHit> overlapping(const PlacedShape& shape);
  /// Returns only the first hit unless `wantsAll` is set.
  Vector<BodyHit> raycast(Vec start, Vec direction, double maxDistance, bool wantsAll);
  Vector<BodyHit> sweep(const PlacedShape& shape, const Travel& travel);

 private:
  /// Collects the hits of test(body) among the bodies whose AABBs the moving box meets.
  template <class Test>
  Vector<BodyHit> search(const Box& box, Vec motion, double limit, bool wantsAll, const Test& test);

  Bodies& bodies;
  std::uint32_t collidesWith;
  std::span<const double> excluded;
};

}  // namespace hitmask::dim3
