#include "2d/narrowphase/epa.hpp"

#include "2d/narrowphase/gjk.hpp"

namespace hitmask {
namespace {

/// Only nearly concentric, nearly circular shapes reach this cap, and for those every direction is almost equally good.
constexpr int maxEdges = 160;

/// An edge of the polytope that expands inside the Minkowski difference a - b.
struct PolytopeEdge {
  Vec from;
  Vec to;
  Vec normal;
  /// The signed distance from the origin. Negative while the origin is still outside this edge.
  double distance;
};

PolytopeEdge edgeBetween(Vec from, Vec to) {
  const Vec outward = perpendicular(from - to);
  if (!(glm::dot(outward, outward) > 0)) return {from, to, {1, 0}, infinity};
  const Vec normal = unit(outward);
  return {from, to, normal, glm::dot(normal, from)};
}

}  // namespace

AxisGap epaPenetration(const Convex& a, const Convex& b, Vec shift, double enough) {
  AxisGap best;
  const auto support = [&](Vec axis) {
    const Vec point = (a.coreSupport(axis) - b.coreSupport(-axis)) - shift;
    if (-glm::dot(point, axis) > best.gap) best = {-glm::dot(point, axis), axis};
    return point;
  };
  // Starts from four support points instead of GJK's simplex, which may be degenerate.
  std::array<PolytopeEdge, maxEdges> edges;
  const std::array<Vec, 4> first{support({1, 0}), support({0, 1}), support({-1, 0}), support({0, -1})};
  for (int i = 0; i < 4; i++) edges[i] = edgeBetween(first[i], first[(i + 1) % 4]);
  const double precision = iterationPrecision(a, b);
  for (int count = 4; count < maxEdges; count++) {
    PolytopeEdge& nearest =
        *std::ranges::min_element(edges.begin(), edges.begin() + count, {}, &PolytopeEdge::distance);
    if (-nearest.distance < enough) break;
    const Vec next = support(nearest.normal);
    if (glm::dot(next, nearest.normal) - nearest.distance <= precision) break;
    edges[count] = edgeBetween(next, nearest.to);
    nearest = edgeBetween(nearest.from, next);
  }
  return best;
}

}  // namespace hitmask
