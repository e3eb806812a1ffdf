#include "2d/narrowphase/epa.hpp"

#include "2d/narrowphase/gjk.hpp"

namespace hitmask {
namespace {

/// Only shapes that are nearly concentric and circular use them all, and for those every direction is nearly as good.
constexpr int maxSides = 160;

/// A side of the polygon that grows inside a - b.
struct Side {
  Vec from;
  Vec to;
  Vec normal;
  /// Negative while the origin is still outside it.
  double distance;
};

Side sideBetween(Vec from, Vec to) {
  const Vec outward = perpendicular(from - to);
  if (!(glm::dot(outward, outward) > 0)) return {from, to, {1, 0}, infinity};
  const Vec normal = unit(outward);
  return {from, to, normal, glm::dot(normal, from)};
}

}  // namespace

AxisGap shallowestWayOut(const Convex& a, const Convex& b, Vec shift, double enough) {
  AxisGap best;
  const auto support = [&](Vec axis) {
    const Vec point = (a.coreSupport(axis) - b.coreSupport(-axis)) - shift;
    if (-glm::dot(point, axis) > best.gap) best = {-glm::dot(point, axis), axis};
    return point;
  };
  // Starting from four supports spares taking over GJK's simplex, which may be flat.
  std::array<Side, maxSides> sides;
  const std::array<Vec, 4> first{support({1, 0}), support({0, 1}), support({-1, 0}), support({0, -1})};
  for (int i = 0; i < 4; i++) sides[i] = sideBetween(first[i], first[(i + 1) % 4]);
  const double precision = iterationPrecision(a, b);
  for (int count = 4; count < maxSides; count++) {
    Side& nearest = *std::ranges::min_element(sides.begin(), sides.begin() + count, {}, &Side::distance);
    if (-nearest.distance < enough) break;
    const Vec next = support(nearest.normal);
    if (glm::dot(next, nearest.normal) - nearest.distance <= precision) break;
    sides[count] = sideBetween(next, nearest.to);
    nearest = sideBetween(nearest.from, next);
  }
  return best;
}

}  // namespace hitmask
