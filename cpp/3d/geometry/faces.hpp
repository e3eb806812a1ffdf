#pragma once

#include "3d/geometry/convex.hpp"

namespace hitmask::dim3 {

/// Flat convex rings, one after another. Points and segments are rings too.
struct Faces : RingsOf<Vec> {
  /// Ends a face, unless it has no points.
  void close();
  void add(std::span<const Vec> ring);
  /// Adds the part of the ring that is inside the plane or on it.
  void addClipped(std::span<const Vec> ring, const Plane& plane);
};

/// The surface of a shape without a rounding. Triangles face outwards.
void addFacesOf(const Convex& shape, Faces& faces);

/// Of a polyhedron.
Vector<Plane> planesOf(const Convex& shape);

Faces clipped(const Faces& faces, const Plane& plane);

/// The same for the closed surface of a convex solid, whose cut it closes with a new face. That may face either way.
Faces clippedSolid(Faces faces, const Plane& plane);

}  // namespace hitmask::dim3
