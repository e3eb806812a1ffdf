#include "3d/query/volume.hpp"

#include <numbers>

#include "3d/geometry/chords.hpp"
#include "3d/geometry/faces.hpp"
#include "3d/narrowphase/separation.hpp"
#include "3d/shape/shape_view.hpp"

namespace hitmask::dim3 {
namespace {

double volumeOf(const Convex& shape) {
  if (shape.hull != nullptr) return shape.hull->volume * std::abs(glm::determinant(shape.linear));
  if (!shape.rounding.isRound()) return 0;
  const Linear map = shape.rounding.map();
  const double band = glm::length((shape.corners[shape.count - 1] - shape.corners[0]) * cofactors(map));
  return std::numbers::pi * (4 * std::abs(glm::determinant(map)) / 3 + band);
}

/// A polyhedron as faces and planes.
struct Solid {
  Faces faces;
  Vector<Plane> planes;
  Box box;

  explicit Solid(const Convex& shape) : planes(planesOf(shape)) {
    addFacesOf(shape, faces);
    box = boxAround(faces.points);
  }
};

/// Adds the parts of a face that are outside `cover`. Of two coincident faces that point the same way, only the earlier
/// solid's is kept. Two that point in opposite directions are both kept, and cancel.
void addUncovered(std::span<const Vec> face, Vec normal, const Solid& cover, bool isEarlier, double roundoff,
                  Faces& uncovered) {
  const auto grown = [&](const Plane& plane) {
    return plane.grown(isEarlier && dot(plane.normal, normal) > 0 ? roundoff : -roundoff);
  };
  const auto clears = [&](const Plane& plane) { return projectionOf(face, plane.normal).min >= grown(plane).offset; };
  if (!boxesOverlap(boxAround(face).grown(Vec(roundoff)), cover.box) || std::ranges::any_of(cover.planes, clears))
    return uncovered.add(face);
  Faces inside;
  inside.add(face);
  for (const Plane& plane : cover.planes) {
    if (projectionOf(inside.points, plane.normal).max <= grown(plane).offset) continue;
    uncovered.addClipped(inside.points, grown(plane).flipped());
    inside = clipped(inside, grown(plane));
  }
}

/// Applies the divergence theorem to the parts of the solids' faces that no other solid covers.
double volumeOfUnion(std::span<const Solid> solids) {
  Box all;
  for (const Solid& solid : solids) all.include(solid.box);
  const double roundoff = 1e-13 * largest(all.size()) + 16 * epsilon * reachOf(all);
  double sum = 0;
  for (const Solid& solid : solids) {
    Vector<const Solid*> covers;
    for (const Solid& other : solids) {
      if (&other != &solid && boxesOverlap(other.box, solid.box)) covers.push_back(&other);
    }
    for (int index = 0; index < solid.faces.count(); index++) {
      const std::span<const Vec> triangle = solid.faces[index];
      const Vec normal = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
      Faces left;
      left.add(triangle);
      for (const Solid* cover : covers) {
        const Faces before = std::exchange(left, {});
        for (int part = 0; part < before.count(); part++)
          addUncovered(before[part], normal, *cover, cover < &solid, roundoff, left);
      }
      for (int part = 0; part < left.count(); part++) {
        const std::span<const Vec> ring = left[part];
        for (std::size_t i = 2; i < ring.size(); i++)
          sum += dot(ring[0] - all.centre(), cross(ring[i - 1] - ring[0], ring[i] - ring[0]));
      }
    }
  }
  return sum / 6;
}

/// Convex shapes, with a search for those that overlap one of them.
class Neighbours {
 public:
  explicit Neighbours(std::span<const Convex> given) : shapes(given), boxes(given.size()) {
    std::ranges::transform(shapes, boxes.begin(), &Convex::box);
    tree = BoxTree(boxes);
  }

  /// Those of the first `count` shapes that overlap the shape at `index`, up to `most` of them.
  Vector<const Convex*> of(int index, int count, std::size_t most) const {
    Vector<const Convex*> found;
    for (Vector<TreeNode> waiting{tree.root()}; !waiting.empty() && found.size() < most;) {
      const TreeNode node = waiting.back();
      waiting.pop_back();
      if (!boxesOverlap(tree.boxOf(node), boxes[index])) continue;
      if (!node.isLeaf()) {
        for (const TreeNode branch : {node.left(), node.right()}) waiting.push_back(branch);
        continue;
      }
      const int other = tree.itemAt(node);
      if (other < count && other != index && overlaps({shapes[index], shapes[other]}, 1e-12 * reachOf(boxes[index])))
        found.push_back(&shapes[other]);
    }
    return found;
  }

 private:
  std::span<const Convex> shapes;
  Vector<Box> boxes;
  BoxTree tree;
};

/// The polyhedra are united exactly. Then each round shape adds its part that no earlier shape covers. The largest come
/// first, so that the estimates are of small volumes.
double volumeOfUnion(Vector<Convex> polyhedra, std::span<const Convex> round) {
  const int polyhedronCount = static_cast<int>(polyhedra.size());
  Vector<Convex> shapes = std::move(polyhedra);
  Vector<SortKey> order;
  for (int index = 0; index < std::ssize(round); index++) order.push_back({-volumeOf(round[index]), 0, index});
  sortByKey(order);
  for (const SortKey& entry : order) shapes.push_back(round[entry.index]);

  const Neighbours neighbours(shapes);
  Vector<Solid> overlapping;
  double sum = 0;
  for (int index = 0; index < std::ssize(shapes); index++) {
    const Convex& shape = shapes[index];
    if (index >= polyhedronCount) {
      sum += volumeOf(shape) * uncoveredShare(shape, neighbours.of(index, index, shapes.size()), index);
    } else if (neighbours.of(index, polyhedronCount, 1).empty()) {
      sum += volumeOf(shape);
    } else {
      overlapping.emplace_back(shape);
    }
  }
  return overlapping.empty() ? sum : sum + volumeOfUnion(overlapping);
}

}  // namespace

double volume(const PlacedShape& shape) {
  if (shape.placement.isCollapsed()) return 0;
  double sum = 0;
  Vector<Convex> polyhedra, round;
  forEachLeaf(PlacedShape{shape.shape}, Vec(0), [&](const ShapeView& view) {
    if (view.mesh != nullptr) sum += view.mesh->volume() * std::abs(view.placed.placement.determinant);
    if (view.mesh == nullptr && !view.whole.isThin())
      (view.whole.isPolyhedron() ? polyhedra : round).push_back(view.whole);
  });
  return (sum + volumeOfUnion(std::move(polyhedra), round)) * std::abs(shape.placement.determinant);
}

}  // namespace hitmask::dim3
