#pragma once

#include "2d/shape/shape_view.hpp"
#include "support/random.hpp"

namespace hitmask::testing {

/// Holds a reference to a shape's data in the store, and releases it on destruction.
struct StoredShape {
  Shape shape;

  explicit StoredShape(const Shape& held) : shape(held) {}
  explicit StoredShape(Mask mask) : shape{Kind::mask, store::add(store::masks, std::move(mask))} {}
  StoredShape(const StoredShape&) = delete;
  StoredShape& operator=(const StoredShape&) = delete;
  ~StoredShape() { releaseData(shape); }
};

/// Lattice points have small integer coordinates, so they often coincide or are collinear.
inline Vec randomPoint(Random& random, bool isOnLattice) {
  return isOnLattice ? Vec{random.whole(-3, 3), random.whole(-3, 3)} : Vec{random.real(-4, 4), random.real(-4, 4)};
}

inline Rings randomRings(Random& random, int count, bool isOnLattice) {
  Rings rings;
  for (int ring = 0; ring < count; ring++) {
    for (int left = random.whole(3, 12); left > 0; left--) rings.points.push_back(randomPoint(random, isOnLattice));
    rings.closeRing();
  }
  return rings;
}

}  // namespace hitmask::testing
