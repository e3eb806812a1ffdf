#pragma once

#include "3d/geometry/vec.hpp"

namespace hitmask::dim3 {

using Triangle = std::array<int, 3>;

/// Makes triangles share the vertices that are at one place, and drops those left without three. Returns whether the
/// surface is then closed: each edge has an even number of triangles.
///
/// The two sides of a seam often differ by a float32 rounding. They are joined too, if that closes the surface.
bool weld(std::span<const Vec> vertices, Vector<Triangle>& triangles);

/// Whether each edge is gone along as often one way as the other.
bool areWoundAlike(std::span<const Triangle> triangles);

/// One vertex of each connected part.
Vector<int> partsOf(std::span<const Triangle> triangles, int vertexCount);

}  // namespace hitmask::dim3
