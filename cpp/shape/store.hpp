#pragma once

#include "core/registry.hpp"
#include "core/status.hpp"
#include "mask/mask.hpp"
#include "shape/compound.hpp"
#include "shape/polygon.hpp"
#include "shape/polyline.hpp"

/// The data of the shapes that have a handle. Each lasts until all who hold it have released it.
namespace hitmask::store {

extern Registry<Mask> masks;
extern Registry<Polygon> polygons;
extern Registry<Polyline> polylines;
extern Registry<Compound> compounds;

}  // namespace hitmask::store
