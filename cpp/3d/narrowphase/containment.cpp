#include "3d/narrowphase/containment.hpp"

#include "3d/geometry/faces.hpp"

namespace hitmask::dim3 {
namespace {

/// The parameter range, within 0 to 1, of the part of a segment inside all the planes once they move out by `growth`.
[[gnu::noinline]] Interval partWithin(Vec from, Vec to, std::span<const Plane> planes, double growth) {
  Interval part{0, 1};
  for (const Plane& plane : planes) {
    const double before = plane.signedDistance(from) - growth, after = plane.signedDistance(to) - growth;
    if (before > 0 && after > 0) return {};
    if (before > 0) part.min = greater(part.min, before / (before - after));
    if (after > 0) part.max = lesser(part.max, before / (before - after));
    if (part.isEmpty()) break;
  }
  return part;
}

}  // namespace

bool overlapsByContainment(const Convex& a, const Convex& b, double tolerance, PairCache& cache) {
  const std::array planes{planesOf(a), planesOf(b)};
  const std::array points{a.points(), b.points()};
  const std::array<const Vector<Hull::Edge>*, 2> edges{&a.hull->edges, &b.hull->edges};
  // The features are a's vertices, b's, a's edges and b's. A vertex is an edge of no length.
  const std::array counts{points[0].size(), points[1].size(), edges[0]->size(), edges[1]->size()};
  const std::size_t total = counts[0] + counts[1] + counts[2] + counts[3];
  Vec sum(0);
  double touches = 0;
  for (std::size_t step = 0; step < total; step++) {
    const std::size_t feature = (cache.feature + step) % total;
    std::size_t index = feature, group = 0;
    while (index >= counts[group]) index -= counts[group++];
    const std::size_t side = group % 2;
    const auto [first, second] = group < 2 ? std::array{int(index), int(index)} : (*edges[side])[index].ends;
    const Vec from = points[side][first], to = points[side][second];
    const Interval touching = partWithin(from, to, planes[1 - side], tolerance);
    if (touching.isEmpty()) continue;
    if (!partWithin(from, to, planes[1 - side], -tolerance).isEmpty()) {
      cache.feature = feature;
      return true;
    }
    sum += (from - points[0][0]) + (to - from) * ((touching.min + touching.max) / 2);
    touches++;
  }
  // Shapes that share faces, as identical ones do, can overlap with every feature on the other's surface. In that case
  // the mean of the touching points is inside both.
  const Vec middle = points[0][0] + sum / greater(touches, 1);
  const auto holdsMiddle = [&](const Vector<Plane>& own) {
    return !partWithin(middle, middle, own, -tolerance / 2).isEmpty();
  };
  return touches > 0 && std::ranges::all_of(planes, holdsMiddle);
}

}  // namespace hitmask::dim3
