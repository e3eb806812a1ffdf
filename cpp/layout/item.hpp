#pragma once

#include <cstdint>

#include "layout/slab_shape.hpp"

/// The terms of a beeswarm layout. An item's value fixes its x, and the layout chooses its y, called its height. Its
/// rest height is where it would lie if nothing were in the way, and its offset is its distance from there. Up means
/// towards greater y.
namespace hitmask {

/// The sides of the baseline on which items may lie.
enum class Side : std::uint8_t { both, positive, negative };

/// One mark of a swarm: a circle or a shape. Items are kept in order of priority.
struct Item {
  double value = 0;
  double baseline = 0;
  /// The radius of a circle. Used only if `slabShape` is null.
  double radius = 0;
  const SlabShape* slabShape = nullptr;
  Side side = Side::both;
  /// The extent along y, about its baseline, that it must stay within.
  double band = infinity;

  /// The AABB relative to the item's position.
  Box box() const { return slabShape != nullptr ? slabShape->box : Box{Vec(-radius), Vec(radius)}; }

  Outline outlineAt(double height) const {
    const Vec position(value, height);
    if (slabShape == nullptr) return {box().shifted(position), position, radius, radius > 0 ? 2 * radius : infinity};
    const SlabShape& shape = *slabShape;
    const Slab* cover = shape.slabs.size() > 8 ? &shape.cover : nullptr;
    return {shape.reach.shifted(position), position, 0, shape.thickness, shape.pass, shape.slabs, cover};
  }
};

/// Where items may go.
struct Sides {
  Side side = Side::both;
  /// In a one-sided layout, the gap between the baseline and an item that rests on it.
  double gap = 0;

  /// The item's rest height, from which its offsets are measured.
  [[gnu::always_inline]] double restHeightOf(const Item& item) const {
    return side == Side::both ? item.baseline : oneSidedRestOf(item);
  }
  [[gnu::noinline]] double oneSidedRestOf(const Item& item) const {
    return item.baseline + (side == Side::positive ? gap - item.box().min.y : -gap - item.box().max.y);
  }
};

/// Offsets that differ only by round-off count as tied. Two items tie if their offsets are equal once these low
/// mantissa bits are rounded away, which also leaves room there for an item's index.
inline constexpr std::uint64_t tieBits = maxVertices - 1;
/// One item's offsets up and down tie if they differ by at most this fraction.
inline constexpr double tieShare = 1e-9;

/// Rounds away the tieBits in the bit pattern of an offset, or of a SIMD vector of offsets.
template <class Bits>
Bits roundedForTies(Bits bits) {
  return (bits + tieBits / 2) & ~tieBits;
}

/// Receives the places that a packing algorithm chooses.
class Placer {
 public:
  /// Returns whether the item now occupies the place, and so blocks later items.
  virtual bool place(int item, double height) = 0;
  /// The first height at which the item overlaps nothing, searching from `height` up (sign 1) or down (sign -1).
  virtual double firstFree(int item, double height, int sign) = 0;

  /// Which of the offsets is less: 0 for up, 1 for down.
  int nearerSide(Vec offsets) const {
    return static_cast<int>(offsets[1 - tieSide] * (1 + tieShare) < offsets[tieSide]) ^ tieSide;
  }
  /// Call when an item takes its nearer side. Ties go up and down in turn, so that pairs do not all lean one way.
  void noteChoice(Vec offsets) {
    tieSide ^= static_cast<int>(offsets[0] > 0 &&
                                std::abs(offsets[0] - offsets[1]) <= tieShare * lesser(offsets[0], offsets[1]));
  }

 protected:
  ~Placer() = default;

 private:
  int tieSide = 0;
};

}  // namespace hitmask
