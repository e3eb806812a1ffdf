#pragma once

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

/// The convex hull of a point set, as a triangle mesh.
struct HullTriangles {
  struct Triangle {
    /// Counter-clockwise from outside.
    std::array<int, 3> corners;
    /// The triangle across the edge from each corner to the next.
    std::array<int, 3> neighbours;
  };

  /// For a solid hull, in input order; a few may lie inside an edge or a face. For a flat hull, in boundary order.
  Vector<Vec> vertices;
  /// Empty if the hull is flat to within rounding error.
  Vector<Triangle> triangles;
};

/// Quickhull (Barber, Dobkin and Huhdanpaa, 1996), with exact orientation tests instead of face merging.
HullTriangles quickhull(std::span<const Vec> points);

}  // namespace hitmask::dim3
