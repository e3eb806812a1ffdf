#pragma once

#include <cstdint>

#include "layout/profile.hpp"

namespace hitmask {

enum class Side : std::uint8_t { both, positive, negative };

/// One row of a swarm. Rows are kept in order of priority.
struct Item {
  double value = 0;
  double baseline = 0;
  /// Of a circle, which has no profile.
  double radius = 0;
  const Profile* profile = nullptr;

  /// Around its own origin.
  Box box() const { return profile != nullptr ? profile->box : Box{Vec(-radius), Vec(radius)}; }
};

/// Where items may go.
struct Sides {
  Side side = Side::both;
  /// Between the baseline and a one-sided item that rests on it.
  double gap = 0;

  /// The height that the item's offset counts from.
  double restOf(const Item& item) const {
    if (side == Side::both) return item.baseline;
    return item.baseline + (side == Side::positive ? gap - item.box().min.y : -gap - item.box().max.y);
  }
};

/// Offsets that differ only by rounding tie. Between items, those are the ones that agree but for these low bits.
inline constexpr std::uint64_t tieBits = maxVertices - 1;
/// Between the two sides of one item, it is this share.
inline constexpr double tieShare = 1e-9;

/// For the bits of one offset, or of a vector of them.
template <class Bits>
Bits roundedForTies(Bits bits) {
  return (bits + tieBits / 2) & ~tieBits;
}

/// Of the offsets up and down: 0 or 1. A tie goes up.
inline int nearerSide(Vec offsets) {
  return offsets[1] * (1 + tieShare) < offsets[0] ? 1 : 0;
}

/// Is told where each item would go.
class Placer {
 public:
  /// Returns whether the item now takes up that place.
  virtual bool place(int item, double height) = 0;
  /// The first height from that one, up or down by the sign, at which the item is free.
  virtual double firstFree(int item, double height, int sign) = 0;

 protected:
  ~Placer() = default;
};

}  // namespace hitmask
