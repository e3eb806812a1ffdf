#pragma once

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

/// A convex triangle mesh that grows one point at a time, for Quickhull and EPA. Exact orientation tests decide which
/// faces are visible from a point, so no input can break its topology.
class Polytope {
 public:
  struct Face {
    /// Counter-clockwise from outside.
    std::array<int, 3> corners;
    /// The face across the edge from each corner to the next.
    std::array<int, 3> neighbours;
    /// Outward, of any length.
    Vec normal;
    /// Times largest(point - first corner), this bounds the rounding error of dot(normal, point - first corner).
    double error;
    bool isRemoved;
  };

  /// Starts as the tetrahedron of the four points that `start` indexes, which must not be coplanar.
  Polytope(Vector<Vec> given, std::array<int, 4> start);

  Vector<Vec> points;
  /// Removed faces stay in the list, so that indices are stable.
  Vector<Face> faces;
  /// The faces that the last addPoint() removed.
  Vector<int> replaced;

  /// Whether the point is strictly in front of the face.
  bool sees(int face, Vec point) const;
  /// Extends the polytope to points[point], from which `face` must be visible. The new faces are appended to `faces`.
  void addPoint(int point, int face);

 private:
  void addFace(std::array<int, 3> corners, std::array<int, 3> neighbours);

  /// For each vertex on the horizon: the new face whose first corner it is.
  Vector<int> faceFrom;
};

}  // namespace hitmask::dim3
