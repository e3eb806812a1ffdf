#pragma once

#include "shared/planar/envelope.hpp"

namespace hitmask {

/// The vertices of the bounding k-DOP, whose k normals are evenly spaced starting from the x axis. Vertices may repeat.
/// The envelope must not be empty, and k must be at least 4.
Vector<Vec> dopCorners(const Envelope& envelope, int k);

}  // namespace hitmask
