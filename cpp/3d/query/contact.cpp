#include "3d/query/contact.hpp"

#include "3d/narrowphase/sat.hpp"
#include "3d/narrowphase/separation.hpp"
#include "3d/query/depenetration.hpp"
#include "3d/query/hull_pair.hpp"
#include "3d/query/overlap.hpp"

namespace hitmask::dim3 {

std::optional<Contact> contact(const PlacedShape& a, const PlacedShape& b, bool usesSat) {
  Contact quick;
  if (const std::optional<bool> answer = usesSat ? std::nullopt : contactIfClearCut(a, b, quick))
    return *answer ? std::optional(quick) : std::nullopt;
  const Vec origin = a.placement.anchor;
  const ShapeView first(a, origin), second(b, origin);
  if (!first.isConvex() || !second.isConvex()) {
    const std::optional<Vec> point = overlapPoint(a, b);
    if (!point) return std::nullopt;
    const Separation way = findDepenetration(first, second);
    return Contact{-way.distance, origin + *point, way.normal};
  }
  const Convex &one = first.whole, &other = second.whole;
  const double tolerance = touchTolerance(first, second);
  const MinkowskiDifference difference{one, other};
  Gjk gjk = startGjk(difference);
  if (!isNearerThan(gjk, -tolerance)) return std::nullopt;
  const bool takesSat = (one.isBox && other.isBox) || (usesSat && one.isPolyhedron() && other.isPolyhedron());
  const auto [distance, normal] = takesSat ? widestGap(one, other, true) : separation(gjk, tolerance);
  // The overlap test and the depth search round differently, so the second may find the shapes just apart.
  return Contact{greater(0, -distance), origin + sharedPoint(gjk), normal};
}

}  // namespace hitmask::dim3
