#include "2d/query/bounds.hpp"

#include "2d/query/mask_queries.hpp"
#include "2d/shape/shape_view.hpp"

namespace hitmask {
namespace {

/// Grows the box to hold the node's pieces, skipping nodes that it already holds.
void includePieces(const Figure& figure, Figure::Node node, Box& box) {
  if (figure.isLeaf(node)) {
    Convex scratch;
    return box.include(figure.piece(node, scratch).box());
  }
  const Box cover = figure.cover(node).box();
  if ((cover & box) == cover) return;
  for (const Figure::Node branch : {node.left(), node.right()}) includePieces(figure, branch, box);
}

}  // namespace

Box tightBounds(const PlacedShape& shape) {
  Box box;
  forEachLeaf(shape, Vec(0), [&](const Figure& figure) {
    if (figure.family == Figure::Family::mask) return box.include(tightBounds(figure.placedMask()));
    if (figure.placed.placement.isAxisAligned()) return box.include(figure.box());
    includePieces(figure, figure.root(), box);
  });
  return box;
}

Box fastBounds(const PlacedShape& shape) {
  const Box own = tightBounds(PlacedShape{shape.shape});
  return own.isEmpty() || shape.placement.isCollapsed() ? Box() : shape.placement.apply(own);
}

}  // namespace hitmask
