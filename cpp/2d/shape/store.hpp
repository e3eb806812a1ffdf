#pragma once

#include "2d/mask/mask.hpp"
#include "2d/shape/compound.hpp"
#include "2d/shape/polygon.hpp"
#include "2d/shape/polyline.hpp"
#include "2d/shape/tilemap.hpp"
#include "base/registry.hpp"
#include "base/status.hpp"

/// Reference-counted data of the shapes that have a handle: see retainData() and releaseData().
namespace hitmask::store {

extern Registry<Mask> masks;
extern Registry<Polygon> polygons;
extern Registry<Polyline> polylines;
extern Registry<OwnedTilemap> tilemaps;
extern Registry<Compound> compounds;

inline Tilemap& tilemapOf(int handle) {
  return *get(tilemaps, handle).map;
}

}  // namespace hitmask::store
