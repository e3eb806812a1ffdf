#pragma once

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

using Triangle = std::array<int, 3>;

inline bool isDegenerate(const Triangle& corners) {
  return corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0];
}

/// Makes triangles share coincident vertices, which may leave some degenerate. Returns whether the
/// surface is then closed, meaning that each edge belongs to an even number of triangles.
///
/// The two sides of a seam often differ by a float32 rounding error. They are welded too, if that closes the surface.
bool weld(std::span<const Vec> vertices, Vector<Triangle>& triangles);

/// Whether each edge is traversed equally often in both directions.
bool hasConsistentWinding(std::span<const Triangle> triangles, int vertexCount);

/// One vertex of each connected component.
Vector<int> componentSeeds(std::span<const Triangle> triangles, int vertexCount);

}  // namespace hitmask::dim3
