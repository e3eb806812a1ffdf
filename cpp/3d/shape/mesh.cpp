#include "3d/shape/mesh.hpp"

#include "math/exact.hpp"

namespace hitmask::dim3 {
namespace {

/// Which side of the edge the point is on. A point on the line is perturbed symbolically, the same way for every edge.
int sideOf(hitmask::Vec from, hitmask::Vec to, hitmask::Vec point) {
  const int side = orientation(from, to, point);
  if (side != 0 || from == to) return side;
  return (from.y != to.y ? from.y > to.y : to.x > from.x) ? 1 : -1;
}

}  // namespace

Mesh::Mesh(Vector<Vec> points, Vector<Triangle> given, std::optional<bool> solid)
    : vertices(std::move(points)), triangles(std::move(given)) {
  isClosed = weld(vertices, triangles);
  int kept = 0;
  for (const Triangle& corners : triangles) {
    if (isDegenerate(corners)) {
      keptBeforeDropped.push_back(kept);
    } else {
      triangles[kept++] = corners;
    }
  }
  triangles.resizeUnset(kept);
  isConsistentlyWound = isClosed && hasConsistentWinding(triangles, static_cast<int>(vertices.size()));
  isSolid = solid.value_or(isClosed) && !triangles.empty();
  seeds = componentSeeds(triangles, static_cast<int>(vertices.size()));
  Vector<Box> boxes;
  boxes.reserve(triangles.size());
  for (const auto [a, b, c] : triangles) {
    boxes.pushUnchecked({lesser(lesser(vertices[a], vertices[b]), vertices[c]),
                         greater(greater(vertices[a], vertices[b]), vertices[c])});
  }
  tree = BoxTree(boxes);
}

void Mesh::keep() {
  memory::keep(vertices.data());
  memory::keep(triangles.data());
  memory::keep(seeds.data());
  memory::keep(keptBeforeDropped.data());
  tree.keep();
}

Mesh::Ray::Ray(Vec from, int along, int triangle, double tieLength)
    : start(from), axis(along), ownTriangle(triangle), tie(tieLength), box{from, from} {
  box.min[axis] -= tie;
  box.max[axis] = infinity;
}

int Mesh::crossings(const Ray& ray, const TreeNode& node) const {
  if (!boxesOverlap(ray.box, tree.boxOf(node))) return 0;
  if (!node.isLeaf()) return crossings(ray, node.left()) + crossings(ray, node.right());
  const int triangle = tree.itemAt(node);
  const auto [a, b, c] = cornersOf(triangle);
  const auto project = [&](Vec point) { return hitmask::Vec(point[(ray.axis + 1) % 3], point[(ray.axis + 2) % 3]); };
  const int side = sideOf(project(a), project(b), project(ray.start));
  if (side == 0 || triangle == ray.ownTriangle || sideOf(project(b), project(c), project(ray.start)) != side ||
      sideOf(project(c), project(a), project(ray.start)) != side) {
    return 0;
  }
  Vec start = ray.start;
  start[ray.axis] += triangle > ray.ownTriangle ? -ray.tie : ray.tie;
  return orientation(a, b, c, start) == -side ? side : 0;
}

// A ray may escape through a hole in an open mesh, so there three rays vote.
bool Mesh::encloses(Vec point) const {
  if (!boxesOverlap({point, point}, tree.box())) return false;
  const auto isInsideAlong = [&](int axis) { return layersFor(crossings({point, axis}, tree.root())) > 0; };
  const bool first = isInsideAlong(0);
  return isClosed || first == isInsideAlong(1) ? first : isInsideAlong(2);
}

// Each triangle adds or subtracts the prism between it and the plane x = base. A ray cast tells which.
double Mesh::volume() const {
  if (!isSolid || knownVolume >= 0) return greater(knownVolume, 0);
  const double base = tree.box().min.x, tie = 1e-12 * largest(tree.box().size()) + 16 * epsilon * reachOf(tree.box());
  double sum = 0;
  for (int triangle = 0; triangle < std::ssize(triangles); triangle++) {
    const auto [a, b, c] = cornersOf(triangle);
    const double projectedArea = cross(b - a, c - a).x;
    if (projectedArea == 0) continue;
    const int beyond = crossings({a + ((b - a) + (c - a)) / 3.0, 0, triangle, tie}, tree.root());
    const int layersLeft = layersFor(beyond + (projectedArea > 0 ? 1 : -1)) - layersFor(beyond);
    sum += layersLeft * std::abs(projectedArea) * ((a.x - base) + (b.x - base) + (c.x - base));
  }
  return knownVolume = greater(sum / 6, 0);
}

}  // namespace hitmask::dim3
