#include "3d/query/convex_pair.hpp"

#include "3d/narrowphase/clip.hpp"
#include "3d/narrowphase/containment.hpp"
#include "3d/narrowphase/sat.hpp"
#include "3d/narrowphase/separation.hpp"
#include "3d/narrowphase/shared_edges.hpp"
#include "3d/query/overlap.hpp"

namespace hitmask::dim3 {
namespace {

/// Face clipping is more precise than sharedEdgeEnds(), but its time is quadratic in the number of planes.
constexpr std::size_t maxClippingPlanes = 128;

bool overlapsByGjk(const Convex& a, const Convex& b, double tolerance, PairCache& cache) {
  const MinkowskiDifference difference{a, b};
  const std::span known(cache.simplex.data(), cache.simplexSize);
  Gjk gjk =
      !known.empty() ? Gjk(difference, known) : (cache.hasAxis ? Gjk(difference, cache.axis) : startGjk(difference));
  const bool isHit = isNearerThan(gjk, -tolerance);
  // Next time, a hit's simplex is likely to contain the origin again, and a miss's axis to separate the shapes again.
  cache.simplexSize = isHit ? gjk.count : 0;
  for (int i = 0; i < cache.simplexSize; i++) cache.simplex[i] = gjk.vertices[i].corners;
  if (!isHit) cache.keepAxis(gjk.normal);
  return isHit;
}

bool overlapsBySat(const Convex& a, const Convex& b, bool triesEdges, double tolerance, PairCache& cache) {
  if (cache.hasAxis && gapAlong(a, b, cache.axis).distance >= -tolerance) return false;
  const auto [gap, axis] = widestGap(a, b, triesEdges, -tolerance);
  if (gap >= -tolerance) cache.keepAxis(axis);
  return gap < -tolerance;
}

/// Merges near-duplicate points: clipping reaches one vertex from several faces, with different rounding errors.
[[clang::minsize]] Vector<Vec> withoutDuplicates(std::span<const Vec> points, double tolerance) {
  Vector<SortKey> order;
  for (const Vec point : points)
    order.push_back({dot(point, Vec(0.45, 0.33, 0.22)), 0, static_cast<int>(order.size())});
  sortByKey(order);
  Vector<Vec> kept;
  for (const SortKey* entry = order.begin(); entry != order.end(); entry++) {
    bool isDuplicate = false;
    for (const SortKey* past = entry; !isDuplicate && past != order.begin() && past[-1].key >= entry->key - tolerance;
         past--) {
      isDuplicate = largest(points[past[-1].index] - points[entry->index]) <= tolerance;
    }
    if (!isDuplicate) kept.push_back(points[entry->index]);
  }
  return kept;
}

}  // namespace

bool overlapsBy(Method method, const PlacedShape& a, const PlacedShape& b, PairCache& cache) {
  const ShapeView first(a, a.placement.anchor), second(b, a.placement.anchor);
  if (!first.isConvex() || !second.isConvex()) return overlaps(a, b);
  const Convex &one = first.whole, &other = second.whole;
  const double tolerance = touchTolerance(first, second);
  if (method <= Method::gjk || !one.isPolyhedron() || !other.isPolyhedron())
    return overlapsByGjk(one, other, tolerance, cache);
  if (method == Method::containment) return overlapsByContainment(one, other, tolerance, cache);
  if (method == Method::clip) return !clipByPlanes(one, other, tolerance, cache).points.empty();
  return overlapsBySat(one, other, method == Method::sat, tolerance, cache);
}

[[clang::minsize]] Vector<Vec> intersection(const PlacedShape& a, const PlacedShape& b) {
  if (!overlaps(a, b)) return {};
  const ShapeView first(a, a.placement.anchor), second(b, a.placement.anchor);
  if (!first.whole.isPolyhedron() && !second.whole.isPolyhedron()) return {};
  // Clip the smaller shape, since the rounding error of a cut grows with the length of the edge.
  const bool cutsFirst = second.whole.isPolyhedron() &&
                         (!first.whole.isPolyhedron() || largest(first.box().size()) <= largest(second.box().size()));
  const Convex &subject = (cutsFirst ? first : second).whole, &window = (cutsFirst ? second : first).whole;
  PairCache unused;
  const Vector<Vec> shared = subject.isPolyhedron() && window.hull->planes.size() > maxClippingPlanes
                                 ? sharedEdgeEnds(subject, window)
                                 : clipByPlanes(subject, window, 0, unused).points;
  return shared.empty() ? Vector<Vec>() : Hull(withoutDuplicates(shared, touchTolerance(first, second) / 8)).corners();
}

[[clang::minsize]] std::optional<SeparatingAxis> separatingAxis(const PlacedShape& a, const PlacedShape& b) {
  const Vec origin = a.placement.anchor;
  const ShapeView first(a, origin), second(b, origin);
  if (first.isEmpty() || second.isEmpty() || overlaps(a, b)) return std::nullopt;
  const MinkowskiDifference difference{first.whole, second.whole};
  Gjk gjk = startGjk(difference);
  const bool hasFaces = first.whole.isPolyhedron() && second.whole.isPolyhedron();
  const Vec axis =
      (hasFaces ? widestGap(first.whole, second.whole, true) : separation(gjk, touchTolerance(first, second))).normal;
  const auto inWorld = [&](const ShapeView& view) {
    const Interval own = view.whole.along(axis);
    return Interval{own.min + dot(origin, axis), own.max + dot(origin, axis)};
  };
  return SeparatingAxis{axis, inWorld(first), inWorld(second)};
}

}  // namespace hitmask::dim3
