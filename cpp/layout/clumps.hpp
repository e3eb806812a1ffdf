#pragma once

#include "layout/item.hpp"

namespace hitmask {

/// Moves tied values apart, each by at most the tolerance, so that they pack into a round clump and not a needle. A
/// clump keeps clear of the next, and values that are spread evenly stay as they are.
void spreadTies(std::span<Item> items, double padding, double tolerance);

}  // namespace hitmask
