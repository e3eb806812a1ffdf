#include "3d/fit/dop.hpp"

namespace hitmask::dim3 {
namespace {

// A vertex is where three planes meet inside all the others. Unlike clipping, this also works for a flat k-DOP.
Vector<Vec> cornersWithin(std::span<const Vec> axes, std::span<const Interval> projections, double roundoff) {
  Vector<Vec> corners;
  const int count = static_cast<int>(axes.size());
  for (int triple = 0; triple < count * count * count; triple++) {
    const std::array<int, 3> chosen{triple % count, triple / count % count, triple / count / count};
    const Linear normals(axes[chosen[0]], axes[chosen[1]], axes[chosen[2]]);
    const double determinant = glm::determinant(normals);
    if (chosen[0] >= chosen[1] || chosen[1] >= chosen[2] || std::abs(determinant) < 1e-6) continue;
    for (int sides = 0; sides < 8; sides++) {
      Vec heights;
      for (int i = 0; i < 3; i++)
        heights[i] = (sides >> i & 1) != 0 ? projections[chosen[i]].max : projections[chosen[i]].min;
      const Vec corner = cofactors(normals) * heights / determinant;
      bool isNew = std::ranges::none_of(corners, [&](Vec known) { return largest(known - corner) <= 8 * roundoff; });
      for (int i = 0; i < count; i++)
        isNew = isNew && dot(corner, axes[i]) >= projections[i].min - roundoff &&
                dot(corner, axes[i]) <= projections[i].max + roundoff;
      if (isNew) corners.push_back(corner);
    }
  }
  return corners;
}

}  // namespace

Vector<Vec> dopAxes(int k) {
  Vector<Vec> axes{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  for (int way = 0; way < 13; way++) {
    const int x = way % 3, y = way / 3 % 3, z = way / 9;
    const Vec axis = Vec(x, y, z) - 1.0;
    if (squared(axis) == 3 ? k == 14 || k == 26 : squared(axis) == 2 && k >= 18) axes.push_back(unit(axis));
  }
  return axes;
}

Vector<Vec> dopCorners(std::span<const Vec> axes, std::span<const Interval> projections) {
  double reach = 0;
  for (const Interval projection : projections) reach = greater(reach, greater(-projection.min, projection.max));
  // For a tiny shape far from its own origin, rounding errors can exceed the slabs' widths, so retry with more slack.
  for (double roundoff = 64 * epsilon * reach;; roundoff = 16 * roundoff + 1e-300) {
    Vector<Vec> corners = cornersWithin(axes, projections, roundoff);
    if (!corners.empty()) return corners;
  }
}

}  // namespace hitmask::dim3
