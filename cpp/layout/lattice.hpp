#pragma once

#include "layout/item.hpp"

namespace hitmask {

/// Columns of places, each large enough for any of the items. In a hexagonal lattice, odd columns are half a place out.
class Lattice {
 public:
  Lattice(std::span<const Item> items, double padding, bool isHexagonal);

  double nearestColumn(double value) const { return pitch.x * indexOf(value); }

  /// Fills each column outward from each baseline. With `mayBeBlocked`, it skips the places that the placer finds
  /// taken.
  void stack(std::span<const Item> items, std::span<const int> waiting, const Sides& sides, bool mayBeBlocked,
             Placer& placer) const;

 private:
  double indexOf(double value) const { return std::floor(value / pitch.x + 0.5); }

  /// How far the largest item reaches from its position.
  Vec half{0};
  Vec pitch;
  bool isHex;
};

}  // namespace hitmask
