#include "3d/query/contact.hpp"

#include "3d/narrowphase/sat.hpp"
#include "3d/narrowphase/separation.hpp"
#include "3d/query/depenetration.hpp"
#include "3d/query/overlap.hpp"

namespace hitmask::dim3 {

std::optional<Contact> contact(const PlacedShape& a, const PlacedShape& b, bool usesSat) {
  const Vec origin = a.placement.anchor;
  const ShapeView first(a, origin), second(b, origin);
  if (!first.isConvex() || !second.isConvex()) {
    const std::optional<Vec> point = overlapPoint(a, b);
    if (!point) return std::nullopt;
    const Separation way = escape(first, second);
    return Contact{-way.distance, origin + *point, way.normal};
  }
  const Convex &one = first.whole, &other = second.whole;
  const double tolerance = touchTolerance(first, second);
  const Difference difference{one, other};
  Gjk search = searchIn(difference);
  if (!isNearerThan(search, -tolerance)) return std::nullopt;
  const bool takesSat = (one.isBox && other.isBox) || (usesSat && one.isPolyhedron() && other.isPolyhedron());
  const auto [distance, normal] = takesSat ? widestGap(one, other, true) : separation(search, tolerance);
  // The two searches round differently, so the second may find them just apart.
  return Contact{greater(0, -distance), origin + sharedPoint(search), normal};
}

}  // namespace hitmask::dim3
