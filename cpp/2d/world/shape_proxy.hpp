#pragma once

#include "2d/world/body.hpp"

/// What a world precomputes from a body's shape, so that most frames need not read the shape itself.
namespace hitmask {

struct ShapeProxy {
  /// Only the test class, the local AABB and the two radii are set.
  Body body;
  /// A quantized copy of the shape, unless the test class is Body::general.
  QuantizedHull quantizedHull;
  /// The bounding volume for BodyExtras::bound.
  QuantizedHull bound;
};

/// `local` is the shape in the body's frame: scaled, but not rotated or translated. Unwinds the call if some rotation
/// could take the shape out of range. With `needsExactBox`, the proxy has no AABB, so that Bodies::exactBoxOf()
/// decides.
ShapeProxy proxyOf(const PlacedShape& local, Bounds bounds, bool needsExactBox);

/// The shape's world AABB, grown by a margin that covers the tolerance of any test.
Box safeBoxOf(const PlacedShape& placed);

/// An AABB that contains the shape at every rotation about its anchor.
Box turningBoxOf(const PlacedShape& placed);

}  // namespace hitmask
