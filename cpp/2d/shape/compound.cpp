#include "2d/shape/compound.hpp"

#include "2d/shape/shape_view.hpp"
#include "2d/shape/store.hpp"

namespace hitmask {
namespace {

/// The AABB of a shape that can change, in its local frame. A mask's covers all its pixels, solid or not, so that
/// drawing on the mask does not change it.
Box ownBoxOf(const Shape& shape) {
  if (shape.kind == Kind::compound) return store::get(store::compounds, shape.handle).box();
  if (shape.kind == Kind::tilemap) return store::tilemapOf(shape.handle).box();
  const Mask& mask = store::get(store::masks, shape.handle);
  return {Vec(0), mask.frame().box().max * mask.pixelSize()};
}

Box boxOf(const PlacedShape& child) {
  if (!canChange(child.shape)) return ShapeView(child, Vec(0)).box();
  const Box own = ownBoxOf(child.shape);
  return own.isEmpty() || child.placement.isCollapsed() ? Box() : child.placement.apply(own);
}

}  // namespace

Revision revisionOf(const Shape& shape) {
  const Compound* compound = compoundIn(shape);
  return compound != nullptr ? compound->revision() : editableOf(shape)->revision();
}

Editable* editableOf(const Shape& shape) {
  if (shape.kind == Kind::mask) return &store::get(store::masks, shape.handle).editable();
  if (shape.kind == Kind::tilemap) return &store::tilemapOf(shape.handle).editable();
  return shape.kind == Kind::compound ? &store::get(store::compounds, shape.handle).editable() : nullptr;
}

const Compound* compoundIn(const Shape& shape) {
  return shape.kind == Kind::compound ? &store::get(store::compounds, shape.handle) : nullptr;
}

Box checkedBoxOf(const PlacedShape& child) {
  const Box box = boxOf(child);
  const double most = 4 * maxCoordinate * maxCoordinate;
  if (box != Box() && !(largest(box.min) <= most && largest(box.max) <= most)) unwindCall(Status::placementOutOfRange);
  return box;
}

}  // namespace hitmask
