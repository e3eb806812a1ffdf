#include "fit/hull.hpp"

#include "core/keyed.hpp"
#include "geometry/exact.hpp"

namespace hitmask {

// Andrew's monotone chain (1979).
Vector<Vec> convexHull(std::span<const Vec> points) {
  Vector<Keyed> sorted(points.size());
  std::ranges::transform(points, sorted.begin(), [](Vec point) { return Keyed{point.x, point.y}; });
  sortKeyed(sorted);
  const int count = static_cast<int>(sorted.size());
  Vector<Vec> hull;
  std::size_t fixed = 1;
  for (int step = 0; step < 2 * count - 1; step++) {
    if (step == count) fixed = hull.size();
    const Keyed& next = sorted[step < count ? step : 2 * count - 2 - step];
    const Vec point(next.key, next.tie);
    if (!hull.empty() && hull.back() == point) continue;
    while (hull.size() > fixed && orientation(hull[hull.size() - 2], hull.back(), point) <= 0) hull.pop_back();
    hull.push_back(point);
  }
  if (hull.size() > 1) hull.pop_back();
  return hull;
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
