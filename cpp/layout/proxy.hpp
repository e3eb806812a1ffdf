#pragma once

#include "layout/item.hpp"

namespace hitmask {

/// Stands in for some items: at any offset at which one of them is free, so is the proxy, at that item's value.
///
/// For circles it is the smallest, for copies of one shape it is that shape, and for different shapes it is the
/// intersection of their cores.
struct Proxy {
  /// The least value, the baseline, the least radius of the circles or cores, and one of the shapes.
  Item item;
  double lastValue;
  /// Only items of one kind and one baseline have a proxy. For any others this is `mixed`.
  std::uintptr_t kind;
  bool isCore = false;
  /// Relative to the value and the baseline, for items at their rest heights.
  Box core;

  /// The kinds other than these are the addresses of shapes.
  enum : std::uint8_t { mixed, circleKind, thinKind, roundKind, boxKind };

  Proxy() = default;
  Proxy(const Item& only, const Sides& sides);
  static std::uintptr_t kindOf(const Item& item);

  void include(const Proxy& other);
  bool operator==(const Proxy& other) const {
    return item.radius == other.item.radius && spread() == other.spread() && kind == other.kind &&
           isCore == other.isCore && (!isCore || core == other.core);
  }
  double spread() const { return lastValue - item.value; }
  /// Given lower bounds on the offsets of all the items, how much can be added to them for a part whose circles are all
  /// larger. Wherever a larger circle fits, the smallest fits inside it, and so nearer the baseline.
  Vec leadOver(const Proxy& part, Vec offsets, const Sides& sides) const {
    const double lead = (part.item.radius - item.radius - spread()) / 2;
    const bool holds = lead > 0 && kind == circleKind && sides.side == Side::both;
    return holds ? lesser(offsets, Vec(lead)) : Vec(0);
  }
  /// The AABB relative to the proxy's position. Empty if the items have no proxy.
  Box box() const;
  double restHeight(const Sides& sides) const { return isCore ? item.baseline : sides.restHeightOf(item); }
  /// The outline at height 0 and the least value. It may point to `scratch`.
  Outline outline(Slab& scratch) const;
};

}  // namespace hitmask
