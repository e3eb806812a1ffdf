#pragma once

#include "base/sort_key.hpp"
#include "layout/item.hpp"

namespace hitmask {

/// Scatters each baseline's items evenly over a violin of about the thickness that a swarm of them would have, or the
/// band's if that is less. Returns the value, the height and the index of each.
Vector<SortKey> scatter(std::span<const Item> items, const Sides& sides, double padding, double band, double phase);

}  // namespace hitmask
