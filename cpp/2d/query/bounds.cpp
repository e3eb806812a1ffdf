#include "2d/query/bounds.hpp"

#include "2d/query/mask_queries.hpp"
#include "2d/shape/shape_view.hpp"

namespace hitmask {
namespace {

void includeShape(const PlacedShape& shape, Box& box);

/// Grows the box to enclose the pieces under the node, skipping subtrees that are already inside the box.
void includePieces(const ShapeView& view, ShapeView::Node node, Box& box) {
  if (view.isLeaf(node)) {
    if (view.isCompound()) return includeShape(view.child(view.itemAt(node)), box);
    Convex scratch;
    return box.include(view.piece(node, scratch).box());
  }
  const Box cover = view.cover(node).box();
  if ((cover & box) == cover) return;
  view.forEachBranch(node, [&](ShapeView::Node branch) { includePieces(view, branch, box); });
}

[[gnu::noinline]] void includeShape(const PlacedShape& shape, Box& box) {
  const ShapeView view(shape, Vec(0));
  if (view.isEmpty()) return;
  if (view.family == ShapeView::Family::mask) return box.include(tightBounds(view.placedMask()));
  if (!view.isCompound() && shape.placement.isAxisAligned()) return box.include(view.box());
  includePieces(view, view.root(), box);
}

}  // namespace

Box tightBounds(const PlacedShape& shape) {
  Box box;
  includeShape(shape, box);
  return box;
}

Box fastBounds(const PlacedShape& shape) {
  const Box own = tightBounds(PlacedShape{shape.shape});
  return own.isEmpty() || shape.placement.isCollapsed() ? Box() : shape.placement.apply(own);
}

double lowestOf(const PlacedShape& shape, Vec up) {
  const Placement& own = shape.placement;
  const Placement upAsX{Linear(up.x, -up.y, up.y, up.x)};
  return tightBounds({shape.shape, upAsX * Placement{own.linear, own.offset, Vec(0), own.determinant}}).min.x;
}

}  // namespace hitmask
