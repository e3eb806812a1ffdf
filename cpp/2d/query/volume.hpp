#pragma once

#include "2d/shape/shape.hpp"
#include "shared/planar/oriented_rect.hpp"
#include "shared/volume_tree.hpp"

/// Bounding shapes as shapes of the public API. The envelope must not be empty.
namespace hitmask {

/// The smallest with a side along the axis. It is turned by at most an eighth of a turn.
Shape rectShapeAlong(Vec axis, const Envelope& envelope);

/// The smallest of that kind. The best is the least in area of the other three.
Shape volumeAround(const Envelope& envelope, Volume volume);

}  // namespace hitmask
