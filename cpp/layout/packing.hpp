#pragma once

#include "layout/item.hpp"

namespace hitmask {

/// `compact` always places next the item that fits nearest its rest height. `swarm` places items in order of priority,
/// each at its nearest free place. `quasirandom` scatters them by density, and allows overlaps.
enum class Method : std::uint8_t { compact, swarm, quasirandom };
/// What happens to an item that does not fit the band: it sticks out, is left out, or is clamped into the band; or all
/// items shrink.
enum class Overflow : std::uint8_t { spill, omit, clamp, shrink };

struct PackingRules {
  Method method = Method::compact;
  Sides sides;
  double padding = 0;
  /// The extent along y that each baseline's items may take up.
  double band = infinity;
  Overflow overflow = Overflow::spill;
  /// From 0 to 1: where the quasirandom sequence starts.
  double phase = 0.5;
  const SlabShape* obstacles = nullptr;
};

struct Packing {
  /// For each item. NaN if the item is omitted.
  Vector<double> heights;
  Vector<int> overflowed;
  /// Under Overflow::shrink, the band that all items would have fitted.
  double bandNeeded = 0;
};

/// Lays the items out without scaling them. An item keeps its previous height if that place is still free. `previous`
/// is either empty or has an entry for every item, with NaN for no height.
Packing pack(std::span<const Item> items, std::span<const double> previous, const PackingRules& rules);

}  // namespace hitmask
