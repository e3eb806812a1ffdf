#pragma once

#include "2d/query/path.hpp"
#include "2d/world/world.hpp"

namespace hitmask {

/// What a debug drawing shows: the broad phase's cells, the bounding volumes, the shapes or the contacts.
enum class Overlay : std::uint8_t { index, bounds, shapes, contacts };

/// Draws an overlay from the bodies' current state, not from the last detect().
Path pathOf(const World& world, Overlay overlay);

}  // namespace hitmask
