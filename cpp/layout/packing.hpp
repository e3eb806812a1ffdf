#pragma once

#include "layout/item.hpp"

namespace hitmask {

/// These and Side are in the order of their names in web/charts/options.ts.
enum class Method : std::uint8_t { compact, swarm, quasirandom };
enum class Overflow : std::uint8_t { spill, omit, clamp, shrink };

struct PackingRules {
  Method method = Method::compact;
  Sides sides;
  double padding = 0;
  double band = infinity;
  Overflow overflow = Overflow::spill;
  /// From 0 to 1: where the quasirandom sequence starts.
  double phase = 0.5;
  const Profile* obstacles = nullptr;
};

struct Packing {
  /// For each item. NaN if it is left out.
  Vector<double> heights;
  Vector<int> overflowed;
  /// Under Overflow::shrink, the band that all items would have fitted.
  double bandNeeded = 0;
};

/// Lays the items out at their own size. Those with a previous height, which is otherwise NaN, keep it if it is free.
/// There are previous heights for all of them or none.
Packing pack(std::span<const Item> items, std::span<const double> previous, const PackingRules& rules);

}  // namespace hitmask
