#include "3d/query/bounds.hpp"

#include "3d/shape/shape_view.hpp"

namespace hitmask::space {
namespace {

/// The most of dot(vertex, axis) under the node, if that is over what is known.
double highestUnder(const Mesh& mesh, TreeNode node, Vec axis, double known) {
  const auto boundOf = [&](TreeNode part) {
    const Box& box = mesh.tree.boxOf(part);
    return dot(greater(box.min * axis, box.max * axis), Vec(1));
  };
  if (boundOf(node) <= known) return known;
  if (node.isLeaf()) return greater(known, shadowOf(mesh.cornersOf(mesh.tree.itemAt(node)), axis).max);
  const bool isLeftFirst = boundOf(node.left()) > boundOf(node.right());
  known = highestUnder(mesh, isLeftFirst ? node.left() : node.right(), axis, known);
  return highestUnder(mesh, isLeftFirst ? node.right() : node.left(), axis, known);
}

double reachAlong(const Figure& figure, Vec axis) {
  const Shape& shape = figure.placed.shape;
  const Vec own = axis * figure.linear;
  if (figure.mesh != nullptr)
    return dot(figure.shift, axis) + highestUnder(*figure.mesh, figure.root(), own, -infinity);
  if (shape.kind != Kind::box || shape.vecAt(6) != Vec(0)) return figure.whole.reachAlong(axis);
  // From its corners as they were given, which its corner and its size would round.
  return dot(figure.shift, axis) + dot(greater(shape.vecAt(0) * own, shape.vecAt(3) * own), Vec(1));
}

}  // namespace

Interval shadowOf(const PlacedShape& shape, Vec axis, Vec origin) {
  Interval shadow;
  forEachLeaf(shape, origin, [&](const Figure& figure) {
    shadow.include(reachAlong(figure, axis));
    shadow.include(-reachAlong(figure, -axis));
  });
  return shadow;
}

Box tightBounds(const PlacedShape& shape) {
  Box box;
  for (int axis = 0; axis < 3; axis++) {
    const Interval shadow = shadowOf(shape, Linear(1)[axis]);
    box.min[axis] = shadow.min;
    box.max[axis] = shadow.max;
  }
  return box;
}

Box fastBounds(const PlacedShape& shape) {
  const Box own = tightBounds({shape.shape});
  return own.isEmpty() || shape.placement.isCollapsed() ? Box() : shape.placement.apply(own);
}

}  // namespace hitmask::space
