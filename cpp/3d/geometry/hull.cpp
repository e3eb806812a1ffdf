#include "3d/geometry/hull.hpp"

#include <numeric>

#include "base/sort_key.hpp"

namespace hitmask::dim3 {

Hull::Hull(std::span<const Vec> points) {
  HullTriangles built = quickhull(points);
  vertices = std::move(built.vertices);
  triangles = std::move(built.triangles);
  box = boxAround(vertices);
  Vec weighted(0);
  for (const auto& [corners, _] : triangles) {
    const Vec a = vertices[corners[0]] - vertices[0], b = vertices[corners[1]] - vertices[0],
              c = vertices[corners[2]] - vertices[0];
    const double share = greater(0, dot(a, cross(b, c)));
    volume += share;
    weighted += (a + b + c) * (share / 4);
  }
  centre = volume > 0 ? vertices[0] + weighted / volume : meanOf(vertices);
  volume /= 6;
  pairs.resize((vertices.size() + 1) / 2);
  for (std::size_t i = 0; i < 2 * pairs.size(); i++) {
    const std::size_t index = std::min(i, vertices.size() - 1);
    const Vec vertex = vertices[index] - centre;
    pairs[i / 2][i % 2 + 6] = std::bit_cast<double>(std::uint64_t{index % maxScanned});
    for (int axis = 0; axis < 3; axis++) pairs[i / 2][i % 2 + 2 * std::size_t(axis)] = vertex[axis];
    outer = greater(outer, glm::length(vertex));
  }
  if (!isSolid()) return;
  findPlanes();
  if (vertices.size() <= maxScanned) prepareQuads();
  if (vertices.size() > maxScanned && inner > 1e-9 * outer) prepareClimbing();
  // A sliver triangle's normal is imprecise, so its plane is put through the support vertex, where it cuts nothing off.
  for (Plane& plane : planes) {
    if (plane.offset == infinity) plane.offset = dot(plane.normal, vertices[farthest(plane.normal)]);
  }
}

const Hull& Hull::cube() {
  static Hull made;
  if (made.isSolid()) return made;
  std::array<Vec, 8> corners;
  for (int i = 0; i < 8; i++) corners[i] = Vec(i & 1, i >> 1 & 1, i >> 2);
  made = Hull(corners);
  made.keep();
  return made;
}

// Merges coplanar triangles by flood fill. Each plane starts from its largest triangle, whose normal is most precise.
void Hull::findPlanes() {
  const auto normalOf = [&](int triangle) {
    const auto [a, b, c] = triangles[triangle].corners;
    return normalThrough(vertices[a], vertices[b], vertices[c]);
  };
  Vector<SortKey> order;
  for (int triangle = 0; triangle < std::ssize(triangles); triangle++)
    order.push_back({-glm::length(normalOf(triangle)), 0, triangle});
  sortByKey(order);
  const double roundoff = 4 * epsilon * reachOf(box);
  Vector<int> planeOf(triangles.size(), -1), waiting;
  inner = infinity;
  for (const auto [negatedArea, _, seed] : order) {
    if (planeOf[seed] >= 0) continue;
    const auto [a, b, c] = triangles[seed].corners;
    const Vec normal = safeUnit(normalOf(seed));
    const Plane plane{normal, dot(normal, vertices[a])};
    const int index = planeOf[seed] = static_cast<int>(planes.size());
    const Vec sides(glm::distance(vertices[a], vertices[b]), glm::distance(vertices[b], vertices[c]),
                    glm::distance(vertices[c], vertices[a]));
    const bool isSliver = -negatedArea * largest(sides) < 1e-3 * sides.x * sides.y * sides.z;
    planes.push_back(isSliver ? Plane{normal, infinity} : plane);
    if (-negatedArea > 1e6 * roundoff * outer || planes.size() == 1)
      inner = lesser(inner, -plane.signedDistance(centre));
    for (waiting.push_back(seed); !waiting.empty();) {
      const auto [corners, beside] = triangles[waiting.back()];
      waiting.pop_back();
      for (int edge = 0; edge < 3; edge++) {
        const int other = beside[edge];
        const auto isOnPlane = [&](int corner) { return std::abs(plane.signedDistance(vertices[corner])) <= roundoff; };
        if (planeOf[other] < 0 && std::ranges::all_of(triangles[other].corners, isOnPlane) &&
            dot(normalOf(other), normal) >= 0) {
          planeOf[other] = index;
          waiting.push_back(other);
        } else if (planeOf[other] >= 0 && planeOf[other] != index) {
          edges.push_back({{corners[edge], corners[(edge + 1) % 3]}, {index, planeOf[other]}});
        }
      }
    }
  }
  // Shrunk a little, since faces too small to have reliable normals were skipped, and one could be slightly nearer.
  inner = greater(0, inner * (1 - 1e-5) - roundoff);
}

void Hull::prepareQuads() {
  quads.resizeUnset(std::max<std::size_t>((vertices.size() + 3) / 4, 2));
  for (std::size_t i = 0; i < 4 * quads.size(); i++) {
    const Vec vertex = (vertices[std::min(i, vertices.size() - 1)] - centre) / outer;
    for (int axis = 0; axis < 3; axis++) quads[i / 4][axis][i % 4] = static_cast<float>(vertex[axis]);
  }
}

void Hull::prepareClimbing() {
  firstNeighbours.resize(vertices.size() + 2);
  for (const auto& [corners, _] : triangles) {
    for (const int corner : corners) firstNeighbours[corner + 2]++;
  }
  std::partial_sum(firstNeighbours.begin(), firstNeighbours.end(), firstNeighbours.begin());
  neighbours.resize(3 * triangles.size());
  for (const auto& [corners, _] : triangles) {
    for (int i = 0; i < 3; i++) neighbours[firstNeighbours[corners[i] + 1]++] = corners[(i + 1) % 3];
  }
  Vector<int> found;
  constexpr int cellsPerFace = cellsPerSide * cellsPerSide;
  for (int cell = 0; cell < 6 * cellsPerFace; cell++) {
    const int face = cell / cellsPerFace, row = cell / cellsPerSide % cellsPerSide, axis = face / 2;
    const auto middleOf = [](int step) { return (2 * step + 1.0) / cellsPerSide - 1; };
    Vec direction(face % 2 == 0 ? 1 : -1);
    direction[(axis + 1) % 3] = middleOf(row);
    direction[(axis + 2) % 3] = middleOf(cell % cellsPerSide);
    found.push_back(scan(direction));
  }
  seeds = std::move(found);
}

Vector<Vec> Hull::corners() const {
  Vector<int> edgeCounts(vertices.size());
  for (const Edge& edge : edges) {
    for (const int end : edge.ends) edgeCounts[end]++;
  }
  Vector<Vec> found;
  for (std::size_t i = 0; i < vertices.size(); i++) {
    if (edgeCounts[i] > 2 || planes.size() < 4) found.push_back(vertices[i]);
  }
  return found;
}

void Hull::keep() {
  for (void* block : std::array<void*, 9>{vertices.data(), quads.data(), triangles.data(), planes.data(), edges.data(),
                                          pairs.data(), seeds.data(), neighbours.data(), firstNeighbours.data()}) {
    memory::keep(block);
  }
}

std::size_t Hull::bytes() const {
  return sizeof(Hull) + vertices.capacity() * sizeof(Vec) + pairs.size() * sizeof(Pair) + quads.size() * sizeof(Quad) +
         triangles.capacity() * sizeof(HullTriangles::Triangle) + planes.capacity() * sizeof(Plane) +
         edges.capacity() * sizeof(Edge) + (seeds.size() + neighbours.size() + firstNeighbours.size()) * sizeof(int);
}

}  // namespace hitmask::dim3
