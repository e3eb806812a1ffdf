#pragma once

#include "shared/planar/envelope.hpp"

namespace hitmask {

/// The corners of the smallest polygon whose k sides face evenly round, from the x axis on. Some may repeat.
/// The envelope must not be empty, and k is at least 4.
Vector<Vec> dopCorners(const Envelope& envelope, int k);

}  // namespace hitmask
