#include "2d/fit/moments.hpp"

namespace hitmask {

[[gnu::noinline]] void Moments::Sums::add(Vec point, double pointWeight) {
  weight += pointWeight;
  first += point * pointWeight;
  squares += point * point * pointWeight;
  product += point.x * point.y * pointWeight;
}

void Moments::add(std::span<const Vec> ring) {
  for (std::size_t i = 0; i < ring.size(); i++) {
    ofCorners.add(ring[i] - origin, 1);
    if (i < 2) continue;
    // The midpoints of a triangle's sides, equally weighted, have the same first and second moments as the triangle.
    const std::array<Vec, 3> corners{ring[0] - origin, ring[i - 1] - origin, ring[i] - origin};
    const double weight = std::abs(cross(corners[1] - corners[0], corners[2] - corners[0]));
    for (int side = 0; side < 3; side++) ofArea.add((corners[side] + corners[(side + 1) % 3]) / 2.0, weight);
  }
}

Vec Moments::centroid() const {
  return origin + sums().first / sums().weight;
}

Vec Moments::principalAxis() const {
  const Sums& own = sums();
  const Vec mean = own.first / own.weight, variance = own.squares / own.weight - mean * mean;
  // `doubled` has twice the principal axis's angle. Adding an equally long vector along x bisects that angle.
  const Vec doubled(variance.x - variance.y, 2 * (own.product / own.weight - mean.x * mean.y));
  const double length = glm::length(doubled);
  if (!(length > greater(1e-150, 1e-12 * (variance.x + variance.y)))) return {1, 0};
  return unit(doubled.x >= 0 ? Vec(doubled.x + length, doubled.y) : Vec(doubled.y, length - doubled.x));
}

}  // namespace hitmask
