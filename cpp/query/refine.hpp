#pragma once

#include "core/budget.hpp"
#include "query/hierarchy.hpp"

namespace hitmask {

/// A hierarchy under a placement, or without one, a placed shape.
struct Refined {
  Hierarchy* hierarchy;
  PlacedShape placed;
};

/// Whether they overlap, unless the budget runs out. It descends their bounding shapes, and if two leaves meet, the
/// trees of their own pieces. The order of tests is fixed, so a larger budget only goes further.
bool refine(const Refined& a, const Refined& b, Budget& budget);

}  // namespace hitmask
