#include "2d/fit/rounding_hull.hpp"

#include "2d/fit/dop.hpp"

namespace hitmask {

// The Minkowski sum of two convex polygons has the edges of both, in order of direction.
[[gnu::noinline]] void RoundingHull::inflate(std::span<const Vec> hull, const Linear& rounding,
                                             Vector<Vec>& points) const {
  if (rounding == Linear(0)) {
    for (const Vec corner : hull) points.push_back(corner);
    return;
  }
  if (corners.empty()) corners = dopCorners({{Vec(0)}, 1}, sides);
  const auto outward = [&](int corner) {
    return perpendicular(rounding * (corners[(corner + sides - 1) % sides] - corners[corner % sides]));
  };
  Caliper caliper(hull, outward(0));
  for (int corner = 0; corner < sides; corner++) {
    do {
      points.push_back(caliper.corner() + rounding * corners[corner]);
    } while (caliper.advance(outward(corner + 1)));
  }
}

}  // namespace hitmask
