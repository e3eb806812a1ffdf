#include "3d/geometry/polytope.hpp"

#include "math/exact.hpp"

namespace hitmask::dim3 {

Polytope::Polytope(Vector<Vec> given, std::array<int, 4> start) : points(std::move(given)) {
  auto [a, b, c, d] = start;
  if (orientation(points[a], points[b], points[c], points[d]) > 0) std::swap(b, c);
  faces.reserve(96);
  replaced.reserve(16);
  faceFrom.reserve(points.capacity());
  const std::array<std::array<int, 3>, 4> corners{{{a, b, c}, {b, a, d}, {c, b, d}, {a, c, d}}};
  static constexpr std::array<std::array<int, 3>, 4> neighbours{{{1, 2, 3}, {0, 3, 2}, {0, 1, 3}, {0, 2, 1}}};
#pragma nounroll
  for (int face = 0; face < 4; face++) addFace(corners[face], neighbours[face]);
}

[[gnu::always_inline]] inline void Polytope::addFace(std::array<int, 3> corners, std::array<int, 3> neighbours) {
  const Vec u = points[corners[1]] - points[corners[0]], v = points[corners[2]] - points[corners[0]];
  faces.resizeUnset(faces.size() + 1);
  const double size = largest(u) * largest(v);
  Face& face = faces.back() = {corners, neighbours, cross(u, v), 64 * epsilon * size, false};
  if (largest(face.normal) < 1e-2 * size)
    face.normal = normalThrough(points[corners[0]], points[corners[1]], points[corners[2]]);
}

bool Polytope::sees(int face, Vec point) const {
  const auto& [corners, neighbours, normal, error, isRemoved] = faces[face];
  const Vec away = point - points[corners[0]];
  const double height = dot(normal, away);
  if (std::abs(height) > error * largest(away)) return height > 0;
  return orientation(points[corners[0]], points[corners[1]], points[corners[2]], point) > 0;
}

void Polytope::addPoint(int point, int face) {
  faceFrom.resizeUnset(points.size());
  const int firstNew = static_cast<int>(faces.size());
  replaced.clear();
  replaced.push_back(face);
  faces[face].isRemoved = true;
  for (std::size_t i = 0; i < replaced.size(); i++) {
    const int removed = replaced[i];
    for (int edge = 0; edge < 3; edge++) {
      const int beyond = faces[removed].neighbours[edge];
      if (faces[beyond].isRemoved) continue;
      if (sees(beyond, points[point])) {
        faces[beyond].isRemoved = true;
        replaced.push_back(beyond);
        continue;
      }
      const int from = faces[removed].corners[edge], to = faces[removed].corners[(edge + 1) % 3];
      const std::array<int, 3>& theirs = faces[beyond].corners;
      faces[beyond].neighbours[theirs[0] == to ? 0 : (theirs[1] == to ? 1 : 2)] = faceFrom[from] =
          static_cast<int>(faces.size());
      addFace({from, to, point}, {beyond, 0, 0});
    }
  }
  for (int made = firstNew; made < std::ssize(faces); made++) {
    const int next = faces[made].neighbours[1] = faceFrom[faces[made].corners[1]];
    faces[next].neighbours[2] = made;
  }
}

}  // namespace hitmask::dim3
