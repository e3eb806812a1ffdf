#pragma once

#include "3d/geometry/convex.hpp"

namespace hitmask::dim3 {

/// A list of planar convex polygons ("rings"). A ring may also be a single point or a segment.
struct Faces : RingsOf<Vec> {
  /// Ends a face, unless it has no points.
  void close();
  void add(std::span<const Vec> ring);
  /// Adds the part of the ring that is inside the plane or on it.
  void addClipped(std::span<const Vec> ring, const Plane& plane);
};

/// Appends the surface of a shape that has no rounding. Triangles face outwards.
void addFacesOf(const Convex& shape, Faces& faces);

/// The transformed face planes of a polyhedron.
Vector<Plane> planesOf(const Convex& shape);

/// The parts of the faces that are inside the plane or on it.
Faces clipped(const Faces& faces, const Plane& plane);

/// Clips the closed surface of a convex solid, and caps the cut with a new face, whose winding is arbitrary.
Faces clippedSolid(Faces faces, const Plane& plane);

}  // namespace hitmask::dim3
