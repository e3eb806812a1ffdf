#include "3d/query/bounds.hpp"

#include "3d/shape/shape_view.hpp"

namespace hitmask::dim3 {
namespace {

/// The largest dot(vertex, axis) under a BVH node, or `known` if that is larger. Branch and bound.
double maxProjectionUnder(const Mesh& mesh, TreeNode node, Vec axis, double known) {
  const auto boundOf = [&](TreeNode part) {
    const Box& box = mesh.tree.boxOf(part);
    return dot(greater(box.min * axis, box.max * axis), Vec(1));
  };
  if (boundOf(node) <= known) return known;
  if (node.isLeaf()) return greater(known, projectionOf(mesh.cornersOf(mesh.tree.itemAt(node)), axis).max);
  const bool isLeftFirst = boundOf(node.left()) > boundOf(node.right());
  known = maxProjectionUnder(mesh, isLeftFirst ? node.left() : node.right(), axis, known);
  return maxProjectionUnder(mesh, isLeftFirst ? node.right() : node.left(), axis, known);
}

double supportDistance(const ShapeView& view, Vec axis) {
  const Shape& shape = view.placed.shape;
  const Vec own = axis * view.linear;
  if (view.mesh != nullptr) return dot(view.shift, axis) + maxProjectionUnder(*view.mesh, view.root(), own, -infinity);
  if (shape.kind != Kind::box || shape.vecAt(6) != Vec(0)) return view.whole.supportDistance(axis);
  // Use an unrotated box's min and max as given: rebuilding them from a corner and a size would add rounding error.
  return dot(view.shift, axis) + dot(greater(shape.vecAt(0) * own, shape.vecAt(3) * own), Vec(1));
}

}  // namespace

Interval projectionOf(const PlacedShape& shape, Vec axis, Vec origin) {
  Interval projection;
  forEachLeaf(shape, origin, [&](const ShapeView& view) {
    projection.include(supportDistance(view, axis));
    projection.include(-supportDistance(view, -axis));
  });
  return projection;
}

Box tightBounds(const PlacedShape& shape) {
  Box box;
  for (int axis = 0; axis < 3; axis++) {
    const Interval projection = projectionOf(shape, Linear(1)[axis]);
    box.min[axis] = projection.min;
    box.max[axis] = projection.max;
  }
  return box;
}

Box fastBounds(const PlacedShape& shape) {
  const Box own = tightBounds({shape.shape});
  return own.isEmpty() || shape.placement.isCollapsed() ? Box() : shape.placement.apply(own);
}

}  // namespace hitmask::dim3
