#pragma once

#include "2d/world/world_query.hpp"

namespace hitmask {

/// A short translation that moves the shape out of all bodies that pass the query's filter.
Vec pushOut(WorldQuery& query, const PlacedShape& shape);

}  // namespace hitmask
