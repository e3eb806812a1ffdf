#pragma once

#include "3d/geometry/convex.hpp"

namespace hitmask::dim3 {

/// Four vertices of a Minkowski difference, each as its vertex indices in a and in b.
using Tetrahedron = std::array<std::array<int, 2>, 4>;

/// The Minkowski difference b - a of the cores of two convex shapes. It contains the origin if the cores overlap.
struct MinkowskiDifference {
  struct Vertex {
    Vec at;
    Vec onA;
    /// The vertex indices in a and in b.
    std::array<int, 2> corners;
  };

  const Convex& a;
  const Convex& b;
  /// A translation of b.
  Vec shift{0};
  /// Sweeps the shifted b along this vector, so that b stands for its whole swept volume.
  Vec sweptBy{0};

  double radii() const { return a.rounding.radius + b.rounding.radius; }
  bool hasOvals() const { return a.rounding.isEllipsoid || b.rounding.isEllipsoid; }
  /// The convergence tolerance of GJK and EPA, beyond rounding error. Only ellipsoids need one.
  double precision() const { return hasOvals() ? 1e-9 * (a.rounding.ellipsoidSize() + b.rounding.ellipsoidSize()) : 0; }

  [[gnu::always_inline]] Vertex of(int cornerA, int cornerB) const {
    const Vec onA = a.corner(cornerA);
    return {(b.corner(cornerB) - onA) + shift, onA, {cornerA, cornerB}};
  }

  /// The support point with the lowest projection on the axis, which may have any length.
  [[gnu::always_inline]] Vertex lowestSupport(Vec axis) const {
    Vertex vertex = of(a.farthest(axis), b.farthest(-axis));
    if (hasOvals()) [[unlikely]] {
      const Vec ofA = a.rounding.isEllipsoid ? a.rounding.ellipsoidSupport(axis) : Vec(0);
      vertex.onA += ofA;
      vertex.at -= ofA + (b.rounding.isEllipsoid ? b.rounding.ellipsoidSupport(axis) : Vec(0));
    }
    if (dot(sweptBy, axis) < 0) vertex.at += sweptBy;
    return vertex;
  }
};

}  // namespace hitmask::dim3
