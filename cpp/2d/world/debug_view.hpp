#pragma once

#include "2d/query/path.hpp"
#include "2d/world/world.hpp"

namespace hitmask {

/// The order is that of web/2d/world/world.ts.
enum class Overlay : std::uint8_t { index, bounds, shapes, contacts };

/// Of the bodies as they are now, whenever the last detect() was.
Path pathOf(const World& world, Overlay overlay);

}  // namespace hitmask
