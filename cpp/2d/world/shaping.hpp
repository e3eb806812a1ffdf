#pragma once

#include "2d/world/body.hpp"

/// What a world derives from a body's shape, so that frames need not look at it.
namespace hitmask {

struct Shaping {
  /// Its test, box and circles.
  Body body;
  /// Its very shape, unless it is intricate.
  QuantizedHull quantizedHull;
  QuantizedHull bound;
};

/// The shape is in the body's frame: scaled, but not turned or moved. Unwinds the call if some rotation could take it
/// out of range.
Shaping shapingOf(const PlacedShape& local, Bounds bounds, bool isFast);

/// With a margin for the tolerance of any test.
Box safeBoxOf(const PlacedShape& placed);

/// Holds the shape all the way through a turn about its anchor.
Box turningBoxOf(const PlacedShape& placed);

}  // namespace hitmask
