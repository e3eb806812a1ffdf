#pragma once

#include "layout/item.hpp"

namespace hitmask {

/// `compact` always places next the item that fits nearest its rest height. `swarm` places items in order of priority,
/// each at its nearest free place. `quasirandom` scatters them by density, and allows overlaps. `hex` and `square`
/// stack them on a lattice, whose columns their values must already be on.
enum class Method : std::uint8_t { compact, swarm, quasirandom, hex, square };
/// What happens to an item that does not fit the band: it sticks out, is left out, or is put over others, at the edge
/// of the band or across it; or all items shrink.
enum class Overflow : std::uint8_t { spill, omit, clamp, wrap, shrink };

struct PackingRules {
  Method method = Method::compact;
  /// See Sides::gap.
  double gap = 0;
  double padding = 0;
  Overflow overflow = Overflow::spill;
  /// If not negative, items glide from their previous heights, and fall this far towards their rest heights.
  double settle = -1;
  /// How many of the first items go to their nearest free places before Method::compact takes the rest.
  int leaders = 0;
  /// From 0 to 1: where the quasirandom sequence starts.
  double phase = 0.5;
  const SlabShape* obstacles = nullptr;
};

struct Packing {
  /// For each item. NaN if the item is omitted.
  Vector<double> heights;
  Vector<int> overflowed;
  /// Under Overflow::shrink, the greatest share of its band that an item needs.
  double fill = 0;
};

/// Lays the items out without scaling them. An item keeps its previous height if that place is still free. `previous`
/// is either empty or has an entry for every item, with NaN for no height.
Packing pack(std::span<const Item> items, std::span<const double> previous, const PackingRules& rules);

}  // namespace hitmask
