#include "2d/shape/store.hpp"

namespace hitmask::store {

Registry<Mask> masks;
Registry<Polygon> polygons;
Registry<Polyline> polylines;
Registry<OwnedTilemap> tilemaps;
Registry<Compound> compounds;

}  // namespace hitmask::store

namespace hitmask {

using store::masks, store::polygons, store::polylines, store::tilemaps, store::compounds;

void retainData(const Shape& shape) {
  if (shape.kind == Kind::mask) masks.retain(shape.handle);
  if (shape.kind == Kind::polygon) polygons.retain(shape.handle);
  if (shape.kind == Kind::polyline) polylines.retain(shape.handle);
  if (shape.kind == Kind::tilemap) tilemaps.retain(shape.handle);
  if (shape.kind == Kind::compound) compounds.retain(shape.handle);
}

void releaseData(const Shape& shape) {
  if (shape.kind == Kind::mask) masks.release(shape.handle);
  if (shape.kind == Kind::polygon) polygons.release(shape.handle);
  if (shape.kind == Kind::polyline) polylines.release(shape.handle);
  if (shape.kind == Kind::tilemap) tilemaps.release(shape.handle);
  if (shape.kind != Kind::compound) return;
  const Compound released = compounds.release(shape.handle);
  for (const PlacedShape& child : released.children()) releaseData(child.shape);
}

}  // namespace hitmask
