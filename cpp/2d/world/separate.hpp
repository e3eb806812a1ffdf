#pragma once

#include "2d/world/world_query.hpp"

namespace hitmask {

/// A short move that takes the shape out of all that the query finds.
Vec pushOut(WorldQuery& query, const PlacedShape& shape);

}  // namespace hitmask
