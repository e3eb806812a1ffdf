#pragma once

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

/// The convex hull of some points, as triangles.
struct HullTriangles {
  struct Triangle {
    /// Counter-clockwise from outside.
    std::array<int, 3> corners;
    /// Across the edge from each corner to the next.
    std::array<int, 3> neighbours;
  };

  /// Of a solid hull, in the order given; a few may lie within an edge or a face. Of a flat one, round its rim.
  Vector<Vec> vertices;
  /// None if it is flat, to within rounding.
  Vector<Triangle> triangles;
};

/// Quickhull (Barber, Dobkin and Huhdanpaa, 1996), with exact signs in place of merging faces.
HullTriangles wrap(std::span<const Vec> points);

}  // namespace hitmask::dim3
