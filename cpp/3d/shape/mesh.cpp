#include "3d/shape/mesh.hpp"

#include "math/exact.hpp"

namespace hitmask::dim3 {
namespace {

/// Which side of the edge the point is on. One that lies on it counts as moved aside a little, the same way for all.
int sideOf(hitmask::Vec from, hitmask::Vec to, hitmask::Vec point) {
  const int side = orientation(from, to, point);
  if (side != 0 || from == to) return side;
  return (from.y != to.y ? from.y > to.y : to.x > from.x) ? 1 : -1;
}

}  // namespace

Mesh::Mesh(Vector<Vec> points, Vector<Triangle> given, std::optional<bool> solid)
    : vertices(std::move(points)), triangles(std::move(given)) {
  isClosed = weld(vertices, triangles);
  isWoundAlike = isClosed && areWoundAlike(triangles);
  isSolid = solid.value_or(isClosed) && !triangles.empty();
  seeds = partsOf(triangles, static_cast<int>(vertices.size()));
  Vector<Box> boxes(triangles.size());
  for (int i = 0; i < std::ssize(boxes); i++) boxes[i] = boxAround(cornersOf(i));
  tree = BoxTree(boxes);
}

void Mesh::keep() {
  memory::keep(vertices.data());
  memory::keep(triangles.data());
  memory::keep(seeds.data());
  tree.keep();
}

int Mesh::crossings(const Ray& ray, TreeNode node) const {
  Box line{ray.start, ray.start};
  line.min[ray.axis] -= ray.tie;
  line.max[ray.axis] = infinity;
  if (!meet(line, tree.boxOf(node))) return 0;
  if (!node.isLeaf()) return crossings(ray, node.left()) + crossings(ray, node.right());
  const int triangle = tree.itemAt(node);
  const auto [a, b, c] = cornersOf(triangle);
  const auto projection = [&](Vec point) { return hitmask::Vec(point[(ray.axis + 1) % 3], point[(ray.axis + 2) % 3]); };
  const int side = sideOf(projection(a), projection(b), projection(ray.start));
  if (side == 0 || triangle == ray.ownTriangle || sideOf(projection(b), projection(c), projection(ray.start)) != side ||
      sideOf(projection(c), projection(a), projection(ray.start)) != side) {
    return 0;
  }
  Vec start = ray.start;
  start[ray.axis] += triangle > ray.ownTriangle ? -ray.tie : ray.tie;
  return orientation(a, b, c, start) == -side ? side : 0;
}

// A ray may leave by a hole in a mesh that is not closed, so there three of them vote.
bool Mesh::encloses(Vec point) const {
  if (!meet({point, point}, tree.box())) return false;
  const auto says = [&](int axis) { return layersFor(crossings({point, axis}, tree.root())) > 0; };
  const bool first = says(0);
  return isClosed || first == says(1) ? first : says(2);
}

// Each triangle adds or takes away the prism behind it. A ray tells which.
double Mesh::volume() const {
  if (!isSolid || knownVolume >= 0) return greater(knownVolume, 0);
  const double base = tree.box().min.x, tie = 1e-12 * largest(tree.box().size()) + 16 * epsilon * reachOf(tree.box());
  double sum = 0;
  for (int triangle = 0; triangle < std::ssize(triangles); triangle++) {
    const auto [a, b, c] = cornersOf(triangle);
    const double projection = cross(b - a, c - a).x;
    if (projection == 0) continue;
    const int beyond = crossings({a + ((b - a) + (c - a)) / 3.0, 0, triangle, tie}, tree.root());
    const int layersLeft = layersFor(beyond + (projection > 0 ? 1 : -1)) - layersFor(beyond);
    sum += layersLeft * std::abs(projection) * ((a.x - base) + (b.x - base) + (c.x - base));
  }
  return knownVolume = greater(sum / 6, 0);
}

}  // namespace hitmask::dim3
