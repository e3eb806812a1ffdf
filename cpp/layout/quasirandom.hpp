#pragma once

#include "base/sort_key.hpp"
#include "layout/item.hpp"

namespace hitmask {

/// Scatters each baseline's members evenly over a violin plot's outline, about as thick as a swarm of them would be but
/// no thicker than the band. Each result has an item's value in `key`, its height in `tie`, and its index.
Vector<SortKey> scatter(std::span<const Item> items, std::span<const int> members, const Sides& sides, double padding,
                        double phase);

}  // namespace hitmask
