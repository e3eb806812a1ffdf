#include "2d/narrowphase/gjk.hpp"

namespace hitmask {
namespace {

/// On smooth shapes each step gains at least one bit. At this cap the result is the best so far, not a miss.
constexpr int maxSteps = 64;

/// A simplex vertex: the point `at` of the Minkowski difference b - a, and the points of a and b that produced it.
struct Vertex {
  Vec a;
  Vec b;
  Vec at;
};

/// The simplex, reduced to its feature nearest the origin: a vertex (as both `from` and `to`), or an edge, whose
/// nearest point lies at the fraction `share` along it.
struct Feature {
  Vertex from;
  Vertex to;
  double share;
  double distance;
  Vec normal;
};

Feature cornerFeature(const Vertex& vertex) {
  const double distance = glm::length(vertex.at);
  return {vertex, vertex, 0, distance, distance > 0 ? vertex.at / distance : Vec(1, 0)};
}

[[gnu::noinline]] Feature nearestOn(const Vertex& from, const Vertex& to) {
  const Vec along = to.at - from.at;
  const double pastFrom = -glm::dot(from.at, along), beforeTo = glm::dot(to.at, along);
  if (beforeTo <= 0) return cornerFeature(to);
  if (pastFrom <= 0) return cornerFeature(from);
  // The normal comes from the edge, not from the nearest point, so it stays accurate however small the distance is.
  const Vec normal = perpendicular(unit(along));
  const double height = glm::dot(normal, pastFrom < beforeTo ? from.at : to.at);
  return {from, to, pastFrom / (pastFrom + beforeTo), std::abs(height), height < 0 ? -normal : normal};
}

}  // namespace

double iterationPrecision(const Convex& a, const Convex& b) {
  return 1e-3 * ellipseTolerance * (a.rounding.ellipseSize() + b.rounding.ellipseSize());
}

ClosestPoints closestOfCores(const Convex& a, const Convex& b, Vec shift, double enough) {
  const auto support = [&](Vec axis) {
    const Vec onA = a.coreSupport(axis), onB = b.coreSupport(-axis);
    return Vertex{onA, onB, (onB - onA) + shift};
  };
  const double precision = iterationPrecision(a, b);
  const Vec startA = a.points()[0], startB = b.points()[0];
  Feature nearest = cornerFeature({startA, startB, (startB - startA) + shift});
  for (int step = 0; step < maxSteps && nearest.distance > 0; step++) {
    const Vertex &from = nearest.from, &to = nearest.to, next = support(nearest.normal);
    const double least = glm::dot(next.at, nearest.normal), noise = 2 * epsilon * largest(next.at);
    if (nearest.distance - least <= precision + noise || least > enough) break;
    if (next.at == from.at || next.at == to.at) break;
    if (least <= 0 && from.at != to.at) {
      // Tests whether the triangle contains the origin. Solving across the edge and then along it keeps the barycentric
      // weights accurate in a thin triangle.
      const double weight = nearest.distance / (nearest.distance - least);
      const Vec along = to.at - from.at, blended = from.at + (next.at - from.at) * weight;
      const double share = -glm::dot(blended, along) / glm::dot(along, along);
      const auto blend = [&](Vec Vertex::* side) {
        return from.*side + (next.*side - from.*side) * weight + (to.*side - from.*side) * share;
      };
      if (share >= 0 && share <= 1 - weight) return {0, nearest.normal, blend(&Vertex::a), blend(&Vertex::b), false};
    }
    const Feature first = nearestOn(from, next), second = nearestOn(to, next);
    const Feature& better = second.distance < first.distance ? second : first;
    if (better.distance > nearest.distance + noise) break;
    nearest = better;
  }
  const Vertex &from = nearest.from, &to = nearest.to;
  return {nearest.distance, nearest.normal, from.a + (to.a - from.a) * nearest.share,
          from.b + (to.b - from.b) * nearest.share, from.at == to.at && !a.rounding.isEllipse && !b.rounding.isEllipse};
}

}  // namespace hitmask
