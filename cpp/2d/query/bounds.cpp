#include "2d/query/bounds.hpp"

#include "2d/query/mask_queries.hpp"
#include "2d/shape/shape_view.hpp"

namespace hitmask {
namespace {

/// Grows the box to enclose the pieces under the node, skipping subtrees that are already inside the box.
void includePieces(const ShapeView& view, ShapeView::Node node, Box& box) {
  if (view.isLeaf(node)) {
    Convex scratch;
    return box.include(view.piece(node, scratch).box());
  }
  const Box cover = view.cover(node).box();
  if ((cover & box) == cover) return;
  for (const ShapeView::Node branch : {node.left(), node.right()}) includePieces(view, branch, box);
}

}  // namespace

Box tightBounds(const PlacedShape& shape) {
  Box box;
  forEachLeaf(shape, Vec(0), [&](const ShapeView& view) {
    if (view.family == ShapeView::Family::mask) return box.include(tightBounds(view.placedMask()));
    if (view.placed.placement.isAxisAligned()) return box.include(view.box());
    includePieces(view, view.root(), box);
  });
  return box;
}

Box fastBounds(const PlacedShape& shape) {
  const Box own = tightBounds(PlacedShape{shape.shape});
  return own.isEmpty() || shape.placement.isCollapsed() ? Box() : shape.placement.apply(own);
}

}  // namespace hitmask
