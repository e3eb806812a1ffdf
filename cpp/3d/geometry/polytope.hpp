#pragma once

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

/// A convex surface of triangles that grows a point at a time. Exact signs decide which faces a point sees, so no
/// input can tear it.
class Polytope {
 public:
  struct Face {
    /// Counter-clockwise from outside.
    std::array<int, 3> corners;
    /// Across the edge from each corner to the next.
    std::array<int, 3> neighbours;
    /// Outward, of any length.
    Vec normal;
    /// Times a point's distance from the first corner, the most by which its height can be wrong.
    double error;
    bool isGone;
  };

  /// From four of the points, which must not lie in a plane.
  Polytope(Vector<Vec> given, std::array<int, 4> start);

  Vector<Vec> points;
  /// Those that are gone keep their places.
  Vector<Face> faces;
  /// The faces that the last point replaced.
  Vector<int> replaced;

  bool sees(int face, Vec point) const;
  /// Joins a point that sees the face. The new faces come last.
  void join(int point, int face);

 private:
  void addFace(std::array<int, 3> corners, std::array<int, 3> neighbours);

  /// For a corner of the rim: the new face whose first corner it is.
  Vector<int> faceFrom;
};

}  // namespace hitmask::dim3
