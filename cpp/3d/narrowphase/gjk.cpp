#include "3d/narrowphase/gjk.hpp"

namespace hitmask::dim3 {
namespace {

using Vertex = MinkowskiDifference::Vertex;

/// Smooth shapes gain about one bit of precision per step. At this limit the result is the best so far, not a miss.
constexpr int maxSteps = 128;

/// A vertex, edge or triangle of the simplex. Its direction is computed from its own geometry rather than from its
/// closest point, so it stays accurate however small the distance is.
struct Feature {
  /// A bit for each vertex.
  unsigned members = 0;
  double squaredDistance = infinity;
  /// From the origin, of any length.
  Vec towards{0};
};

[[gnu::always_inline]] inline void tryEdge(const Vertex* vertices, int i, int j, Feature& best) {
  const Vec from = vertices[i].at, to = vertices[j].at, along = to - from;
  const double pastFrom = -dot(from, along), beforeTo = dot(to, along);
  Feature found;
  if (beforeTo <= 0) {
    found = {1U << j, squared(to), to};
  } else if (pastFrom <= 0) {
    found = {1U << i, squared(from), from};
  } else {
    const Vec planeNormal = cross(pastFrom < beforeTo ? from : to, along);
    found = {1U << i | 1U << j, squared(planeNormal) / squared(along), cross(along, planeNormal)};
  }
  if (found.squaredDistance < best.squaredDistance) best = found;
}

[[gnu::noinline]] void tryTriangle(const Vertex* vertices, int i, int j, int k, Feature& best) {
  const Vec a = vertices[i].at, b = vertices[j].at, c = vertices[k].at, ab = b - a, bc = c - b, ca = a - c;
  Vec normal = cross(ab, bc);
  if (squared(normal) < 1e-4 * squared(ab) * squared(bc)) normal = normalThrough(a, b, c);
  // The origin is beyond an edge, or the triangle is too thin to tell.
  const double area = squared(normal), doubt = 1e-20 * squared(ab) * squared(bc);
  const bool isThin = !(area > doubt);
  const bool beyondAb = isThin || dot(cross(a, ab), normal) < 0, beyondBc = isThin || dot(cross(b, bc), normal) < 0,
             beyondCa = isThin || dot(cross(c, ca), normal) < 0;
  if (beyondAb || beyondBc || beyondCa) {
    if (beyondAb) tryEdge(vertices, i, j, best);
    if (beyondBc) tryEdge(vertices, j, k, best);
    if (beyondCa) tryEdge(vertices, k, i, best);
    return;
  }
  const double height = dot(normal, c), squaredDistance = height * height / area;
  if (squaredDistance < best.squaredDistance)
    best = {1U << i | 1U << j | 1U << k, squaredDistance, height < 0 ? -normal : normal};
}

/// The squared depth of the origin in a tetrahedron. If it is outside, tries the faces it is beyond and returns 0.
[[gnu::noinline]] double tryTetrahedron(const Vertex* vertices, Feature& best) {
  const Vec apex = vertices[3].at, a = vertices[0].at - apex, b = vertices[1].at - apex, c = vertices[2].at - apex;
  // The normals of the faces opposite each vertex, all pointing in or all pointing out.
  const Vec bc = cross(b, c), ca = cross(c, a), ab = cross(a, b), base = cross(c - a, b - a);
  const double volume = dot(a, bc), sign = volume < 0 ? 1 : -1;
  const std::array depths{sign * dot(bc, apex), sign * dot(ca, apex), sign * dot(ab, apex),
                          sign * dot(base, vertices[0].at)};
  bool isOutside = false;
#pragma nounroll
  for (int without = 0; without < 4; without++) {
    if (depths[without] >= 0 && volume != 0) continue;
    tryTriangle(vertices, (without + 1) & 3, (without + 2) & 3, (without + 3) & 3, best);
    isOutside = true;
  }
  if (isOutside) return 0;
  best = {15, 0};
  const auto squaredDepth = [&](int without, Vec normal) {
    return depths[without] * depths[without] / squared(normal);
  };
  return lesser(lesser(squaredDepth(0, bc), squaredDepth(1, ca)), lesser(squaredDepth(2, ab), squaredDepth(3, base)));
}

}  // namespace

Gjk::Gjk(const MinkowskiDifference& given, Vec guess) : difference(given) {
  if (!(squared(guess) > 1e-100)) guess = safeUnit(guess);
  vertices[0] = difference.lowestSupport(guess);
  normal = unit(guess);
  gap = dot(vertices[0].at, normal);
  distance = glm::length(vertices[0].at);
  setDirection(vertices[0].at);
}

[[gnu::always_inline]] inline void Gjk::setDirection(Vec way) {
  const double length = squared(way);
  towards = length > 1e-100 && length < 1e200 ? way : safeUnit(way);
}

[[clang::minsize]] Gjk::Gjk(const MinkowskiDifference& given, std::span<const std::array<int, 2>> corners)
    : difference(given), count(0) {
  for (const auto [ofA, ofB] : corners) {
    if (count < 4) add(difference.of(ofA % difference.a.count, ofB % difference.b.count));
  }
}

void Gjk::add(const Vertex& vertex) {
  vertices[count] = vertex;
  Feature best;
  if (count < 2) {
    tryEdge(vertices.data(), 0, count, best);
  } else if (count == 2) {
    tryTriangle(vertices.data(), 0, 1, 2, best);
  } else {
    squaredDepth = tryTetrahedron(vertices.data(), best);
    if (best.members == 15) {
      count = 4;
      distance = 0;
      return;
    }
  }
  count = 0;
  for (unsigned members = best.members; members != 0; members &= members - 1, count++) {
    if (std::countr_zero(members) != count) vertices[count] = vertices[std::countr_zero(members)];
  }
  distance = std::sqrt(best.squaredDistance);
  setDirection(best.towards);
}

void Gjk::run(double far, double near) {
  const double precision = difference.precision();
  for (int step = 0, stalls = 0; step < maxSteps && stalls < 3 && gap < far && distance > 0 && distance >= near;
       step++) {
    const Vertex next = difference.lowestSupport(towards);
    const Vec axis = unit(towards);
    const double height = dot(next.at, axis), before = distance;
    if (height >= gap) std::tie(gap, normal) = std::pair(height, axis);
    if (gap >= far || distance - height <= precision + 4 * epsilon * largest(next.at)) break;
    const auto isKnown = [&](const Vertex& known) { return known.at == next.at; };
    if (std::any_of(vertices.begin(), vertices.begin() + count, isKnown)) break;
    add(next);
    stalls += static_cast<int>(distance >= before);
  }
}

[[clang::minsize]] std::pair<Vec, Vec> Gjk::points() const {
  // Gram-Schmidt: orthogonalise the edges from the first vertex, then move along each one towards the origin.
  std::array<Vertex, 3> edges;
  Vec at = vertices[0].at, onA = vertices[0].onA;
  for (int i = 1; i < count; i++) {
    Vertex& edge = edges[i - 1] = {vertices[i].at - vertices[0].at, vertices[i].onA - vertices[0].onA};
    const auto takeOut = [](Vec& ownAt, Vec& ownOnA, const Vertex& along) {
      const double share = dot(ownAt, along.at) / (squared(along.at) + 1e-300);
      ownAt -= along.at * share;
      ownOnA -= along.onA * share;
    };
    for (int pass = 0; pass < 2 * (i - 1); pass++) takeOut(edge.at, edge.onA, edges[pass % (i - 1)]);
    takeOut(at, onA, edge);
  }
  return {onA, onA + at};
}

}  // namespace hitmask::dim3
