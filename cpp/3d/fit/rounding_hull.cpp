#include "3d/fit/rounding_hull.hpp"

#include "3d/geometry/hull.hpp"

namespace hitmask::dim3 {

const RoundingHull& RoundingHull::fine() {
  static RoundingHull instance;
  return instance.prepared(12);
}

const RoundingHull& RoundingHull::coarse() {
  static RoundingHull instance;
  return instance.prepared(3);
}

// The vertices are a grid on a cube, warped to be nearly even in angle and projected onto the sphere.
const RoundingHull& RoundingHull::prepared(int steps) {
  if (!corners.empty()) return *this;
  Vector<Vec> points;
  const int side = steps + 1;
  for (int i = 0; i < side * side * side; i++) {
    const int x = i % side, y = i / side % side, z = i / side / side;
    const Vec onGrid = Vec(x, y, z) * 2.0 / static_cast<double>(steps) - 1.0;
    if (largest(onGrid) == 1) points.push_back(unit(onGrid * (0.75 + 0.25 * onGrid * onGrid)));
  }
  const Hull hull(points);
  for (Vec& point : points) point /= hull.inner;
  corners = std::move(points);
  memory::keep(corners.data());
  return *this;
}

void RoundingHull::inflate(std::span<const Vec> core, const Linear& rounding, Vector<Vec>& points) const {
  const bool hasSize = rounding != Linear(0);
  for (const Vec point : core) {
    if (!hasSize) points.push_back(point);
    for (std::size_t i = 0; hasSize && i < corners.size(); i++) points.push_back(point + rounding * corners[i]);
  }
}

}  // namespace hitmask::dim3
