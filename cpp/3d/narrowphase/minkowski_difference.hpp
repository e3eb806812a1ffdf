#pragma once

#include "3d/geometry/convex.hpp"

namespace hitmask::dim3 {

/// The cores of two convex shapes as one: all that is a point of b less a point of a. It holds the origin if they meet.
struct Difference {
  struct Vertex {
    Vec at;
    Vec onA;
    /// Of a and of b.
    std::array<int, 2> corners;
  };

  const Convex& a;
  const Convex& b;
  /// Moves b.
  Vec shift{0};
  /// Sweeps b from there, so that it stands for all that it passes through.
  Vec stretch{0};

  double radii() const { return a.rounding.radius + b.rounding.radius; }
  bool hasOvals() const { return a.rounding.isOval || b.rounding.isOval; }
  /// How near to the truth iterations on it must come, beyond rounding.
  double precision() const { return hasOvals() ? 1e-9 * (a.rounding.ovalSize() + b.rounding.ovalSize()) : 0; }

  [[gnu::always_inline]] Vertex of(int cornerA, int cornerB) const {
    const Vec onA = a.corner(cornerA);
    return {(b.corner(cornerB) - onA) + shift, onA, {cornerA, cornerB}};
  }

  /// The axis has any length.
  [[gnu::always_inline]] Vertex leastAlong(Vec axis) const {
    Vertex vertex = of(a.farthest(axis), b.farthest(-axis));
    if (hasOvals()) [[unlikely]] {
      const Vec ofA = a.rounding.isOval ? a.rounding.ovalSupport(axis) : Vec(0);
      vertex.onA += ofA;
      vertex.at -= ofA + (b.rounding.isOval ? b.rounding.ovalSupport(axis) : Vec(0));
    }
    if (dot(stretch, axis) < 0) vertex.at += stretch;
    return vertex;
  }
};

}  // namespace hitmask::dim3
