#include "3d/geometry/placement.hpp"

#include "math/direction.hpp"

namespace hitmask::dim3 {

Linear rotationBy(Quaternion turn) {
  if (turn.x == 0 && turn.y == 0 && turn.z == 0) return Linear(1);
  if (dot(turn, turn) < 1e-200) turn /= greater(largest(Vec(turn)), std::abs(turn.w));
  const double x = turn.x, y = turn.y, z = turn.z, w = turn.w;
  // In this form a quarter turn is exact.
  const double length = (x * x + y * y) + (z * z + w * w);
  const Linear scaled((w * w + x * x) - (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y),  //
                      2 * (x * y - w * z), (w * w + y * y) - (x * x + z * z), 2 * (y * z + w * x),  //
                      2 * (x * z + w * y), 2 * (y * z - w * x), (w * w + z * z) - (x * x + y * y));
  // Near 1, 2 - length equals 1 / length to within rounding error, and saves nine divisions.
  return std::abs(length - 1) < 1e-9 ? scaled * (2 - length) : scaled / length;
}

// Each row is the quaternion scaled by one of its own components. The row of the largest component is the most precise.
Quaternion quaternionOf(const Linear& rotation) {
  const Vec x = rotation[0], y = rotation[1], z = rotation[2];
  const std::array<Quaternion, 4> rows{{{1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
                                        {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                                        {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                                        {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}}};
  int best = 3;
  for (int row = 0; row < 3; row++) {
    if (rows[row][row] > rows[best][best]) best = row;
  }
  return rows[best] / glm::length(rows[best]);
}

Linear rotationAbout(Vec axis, double angle) {
  const simd::F64x2 half = direction(angle / 2);
  return rotationBy({axis * half[1], half[0]});
}

Placement Placement::from(Vec position, Quaternion turn, Vec scale) {
  const Linear rotation = rotationBy(turn);
  return {{rotation[0] * scale.x, rotation[1] * scale.y, rotation[2] * scale.z},
          Vec(0),
          position,
          scale.x * scale.y * scale.z};
}

Placement Placement::from(const Linear& linear, Vec translation) {
  const double determinant = dot(linear[0], cross(linear[1], linear[2]));
  const double roundoff = 8 * epsilon * largest(linear[0]) * largest(linear[1]) * largest(linear[2]);
  return {linear, Vec(0), translation, std::abs(determinant) > roundoff ? determinant : 0};
}

[[gnu::noinline]] Placement Placement::operator*(const Placement& inner) const {
  return {linear * inner.linear, offset + linear * (inner.anchor + inner.offset), anchor,
          determinant * inner.determinant};
}

bool Placement::isWithinLimits() const {
  const Vec sum =
      magnitudes(linear[0]) + magnitudes(linear[1]) + magnitudes(linear[2]) + magnitudes(offset) + magnitudes(anchor);
  if (sum.x + sum.y + sum.z <= maxCoordinate) return true;
  const auto fits = [](Vec v) { return largest(v) <= maxCoordinate; };
  return !std::isnan(sum.x + sum.y + sum.z) &&
         std::ranges::all_of(std::array{linear[0], linear[1], linear[2], offset, anchor}, fits);
}

}  // namespace hitmask::dim3
