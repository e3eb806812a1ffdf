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

/// Abandons the call if it is gone.
template <class Owner>
Owner& get(Registry<Owner>& registry, int handle) {
  Owner* found = registry.find(handle);
  if (found == nullptr) abandonCall(Status::disposed);
  return *found;
}

/// Returns the handle, or abandons the call.
template <class Owner>
int add(Registry<Owner>& registry, Owner object) {
  if (!registry.reserve(1)) abandonCall(Status::tooManyObjects);
  return registry.add(std::move(object));
}

/// Both take any kind.
void retain(const Shape& shape);
void release(const Shape& shape);

}  // namespace hitmask::store
