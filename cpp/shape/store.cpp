#include "shape/store.hpp"

namespace hitmask::store {

Registry<Mask> masks;
Registry<Polygon> polygons;
Registry<Polyline> polylines;
Registry<Compound> compounds;

void retain(const Shape& shape) {
  if (shape.kind == Kind::mask) masks.retain(shape.handle);
  if (shape.kind == Kind::polygon) polygons.retain(shape.handle);
  if (shape.kind == Kind::polyline) polylines.retain(shape.handle);
  if (shape.kind == Kind::compound) compounds.retain(shape.handle);
}

void release(const Shape& shape) {
  if (shape.kind == Kind::mask) masks.release(shape.handle);
  if (shape.kind == Kind::polygon) polygons.release(shape.handle);
  if (shape.kind == Kind::polyline) polylines.release(shape.handle);
  if (shape.kind != Kind::compound) return;
  const Compound released = compounds.release(shape.handle);
  for (const PlacedShape& child : released.children()) release(child.shape);
}

}  // namespace hitmask::store
