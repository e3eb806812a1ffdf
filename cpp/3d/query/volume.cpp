#include "3d/query/volume.hpp"

#include <numbers>

#include "3d/fit/rounding_hull.hpp"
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

/// A convex child as faces and planes.
struct Solid {
  Faces faces;
  Vector<Plane> planes;
  Box box;

  explicit Solid(const Convex& shape) {
    Hull rounded;
    Convex flat = shape;
    if (shape.rounding.isRound()) {
      Vector<Vec> points;
      RoundingHull::fine().inflate({shape.corners.data(), std::size_t(shape.count)},
                                   shape.rounding.map() * RoundingHull::fine().equalVolumeScale, points);
      rounded = Hull(points);
      flat.place(rounded, Linear(1), Vec(0));
    }
    if (!flat.isPolyhedron()) return;
    addFacesOf(flat, faces);
    planes = planesOf(flat);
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

bool overlapsOther(std::span<const Convex> shapes, int index, const Box& box, const BoxTree& tree, TreeNode node) {
  if (!boxesOverlap(tree.boxOf(node), box)) return false;
  if (!node.isLeaf())
    return overlapsOther(shapes, index, box, tree, node.left()) ||
           overlapsOther(shapes, index, box, tree, node.right());
  return tree.itemAt(node) != index && overlaps({shapes[index], shapes[tree.itemAt(node)]}, 1e-12 * reachOf(box));
}

}  // namespace

double volume(const PlacedShape& shape) {
  if (shape.placement.isCollapsed()) return 0;
  double sum = 0;
  Vector<Convex> convexes;
  Vector<Box> boxes;
  forEachLeaf(PlacedShape{shape.shape}, Vec(0), [&](const ShapeView& view) {
    if (view.mesh != nullptr) sum += view.mesh->volume() * std::abs(view.placed.placement.determinant);
    if (view.mesh != nullptr || view.whole.isThin()) return;
    convexes.push_back(view.whole);
    boxes.push_back(view.box());
  });
  const BoxTree tree(boxes);
  Vector<Solid> overlapping;
  for (int index = 0; index < std::ssize(convexes); index++) {
    if (overlapsOther(convexes, index, boxes[index], tree, tree.root())) {
      overlapping.emplace_back(convexes[index]);
    } else {
      sum += volumeOf(convexes[index]);
    }
  }
  if (!overlapping.empty()) sum += volumeOfUnion(overlapping);
  return sum * std::abs(shape.placement.determinant);
}

}  // namespace hitmask::dim3
