#include "shared/planar/hull.hpp"

#include "base/sort_key.hpp"
#include "math/exact.hpp"

namespace hitmask {

namespace {

/// Leaves out most of the points that cannot be corners: those well inside the octagon of the extreme ones (Akl and
/// Toussaint, 1978).
Vector<SortKey> outerPoints(std::span<const Vec> points) {
  using simd::F64x2;
  Vector<SortKey> outer;
  // The octagon's sides, two per vector: the x and y of the outward normal, and the least projection on that normal
  // that is not surely inside.
  std::array<std::array<F64x2, 3>, 4> sides{};
  if (points.size() > 64) {
    std::array<Vec, 8> extremes;
    std::array<double, 8> most;
    most.fill(-infinity);
    for (const Vec point : points) {
      const std::array<double, 4> heights{point.x, point.x + point.y, point.y, point.y - point.x};
#pragma unroll
      for (int way = 0; way < 8; way++) {
        const double height = way < 4 ? heights[way] : -heights[way - 4];
        if (height > most[way]) std::tie(most[way], extremes[way]) = std::pair(height, point);
      }
    }
    const double reach = greater(greater(most[0], most[2]), greater(most[4], most[6]));
    for (int way = 0; way < 8; way++) {
      const Vec outward = perpendicular(extremes[way] - extremes[(way + 1) % 8]);
      auto& [x, y, limit] = sides[way / 2];
      x[way % 2] = outward.x;
      y[way % 2] = outward.y;
      // A zero-length side is ignored, unless the whole octagon is one point.
      const bool isNeedless = outward == Vec(0) && (extremes[0] != extremes[4] || extremes[2] != extremes[6]);
      limit[way % 2] = isNeedless ? 1 : glm::dot(outward, extremes[way]) - 32 * epsilon * reach * largest(outward);
    }
  }
  for (const Vec point : points) {
    simd::U32x4 isOuter{};
#pragma unroll
    for (const auto& [x, y, limit] : sides) isOuter |= simd::as<simd::U32x4>(x * point.x + y * point.y >= limit);
    if (simd::any(isOuter)) outer.push_back({point.x, point.y});
  }
  return outer;
}

}  // namespace

// Andrew's monotone chain (1979).
Vector<Vec> convexHull(std::span<const Vec> points) {
  Vector<SortKey> sorted = outerPoints(points);
  sortByKey(sorted);
  const int count = static_cast<int>(sorted.size());
  Vector<Vec> hull;
  std::size_t fixed = 1;
  for (int step = 0; step < 2 * count - 1; step++) {
    if (step == count) fixed = hull.size();
    const SortKey& next = sorted[step < count ? step : 2 * count - 2 - step];
    const Vec point(next.key, next.tie);
    if (!hull.empty() && hull.back() == point) continue;
    while (hull.size() > fixed && orientation(hull[hull.size() - 2], hull.back(), point) <= 0) hull.pop_back();
    hull.push_back(point);
  }
  if (hull.size() > 1) hull.pop_back();
  return hull;
}

void dropFlatCornersOrCollapse(Vector<Vec>& hull, double tolerance) {
  dropFlatCorners(hull, tolerance);
  if (hull.size() > 3) return;
  for (std::size_t i = 0; i < hull.size(); i++) {
    const Vec next = hull[(i + 1) % hull.size()], last = hull[(i + 2) % hull.size()];
    const double length = glm::distance(next, last);
    const bool isBetween = std::abs(cross(hull[i] - next, last - next)) <= tolerance * length &&
                           glm::dot(hull[i] - next, hull[i] - last) <= tolerance * length;
    if (hull.size() == 3 && isBetween) hull = convexHull({{next, last}});
  }
}

void dropFlatCorners(Vector<Vec>& hull, double tolerance) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < hull.size(); i++) {
    const Vec before = kept == 0 ? hull.back() : hull[kept - 1], after = hull[(i + 1) % hull.size()];
    const bool canSpare = kept + hull.size() - i > 3;
    const bool isFlat = cross(hull[i] - before, after - before) <= tolerance * glm::distance(before, after) &&
                        glm::dot(hull[i] - before, after - hull[i]) >= -tolerance * glm::distance(before, after);
    if (!canSpare || !isFlat) hull[kept++] = hull[i];
  }
  hull.resize(kept);
}

}  // namespace hitmask
