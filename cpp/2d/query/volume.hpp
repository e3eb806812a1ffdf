#pragma once

#include "2d/shape/shape.hpp"
#include "shared/planar/oriented_rect.hpp"
#include "shared/volume_tree.hpp"

/// Bounding volumes of an envelope, returned as ordinary Shapes. The envelope must not be empty.
namespace hitmask {

/// The smallest enclosing rect with a side along the axis. Its rotation is within 45 degrees of zero.
Shape rectShapeAlong(Vec axis, const Envelope& envelope);

/// The smallest bounding volume of the given kind. Volume::best picks whichever of the other three has the least area.
Shape volumeAround(const Envelope& envelope, Volume volume);

}  // namespace hitmask
