#include "3d/shape/shape.hpp"

#include "3d/shape/shape_view.hpp"

namespace hitmask::dim3 {

const Compound* compoundIn(const Shape& shape) {
  return shape.kind == Kind::compound ? &store::get(compounds, shape.handle) : nullptr;
}

Revision revisionOf(const Shape& shape) {
  return store::get(compounds, shape.handle).revision();
}

Editable* editableOf(const Shape& shape) {
  return canChange(shape) ? &store::get(compounds, shape.handle).editable() : nullptr;
}

Box checkedBoxOf(const PlacedShape& child) {
  const Box box = ShapeView(child, Vec(0)).box();
  if (box != Box() && !(reachOf(box) <= 4 * maxCoordinate * maxCoordinate)) unwindCall(Status::placementOutOfRange);
  return box;
}

void retainData(const Shape& shape) {
  if (shape.kind == Kind::convex) hulls.retain(shape.handle);
  if (shape.kind == Kind::mesh) meshes.retain(shape.handle);
  if (shape.kind == Kind::compound) compounds.retain(shape.handle);
}

void releaseData(const Shape& shape) {
  if (shape.kind == Kind::convex) hulls.release(shape.handle);
  if (shape.kind == Kind::mesh) meshes.release(shape.handle);
  if (shape.kind != Kind::compound) return;
  const Compound released = compounds.release(shape.handle);
  for (const PlacedShape& child : released.children()) releaseData(child.shape);
}

}  // namespace hitmask::dim3
