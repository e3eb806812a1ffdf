#pragma once

#include <optional>

#include "3d/query/shape_pair.hpp"

/// Overlaps that no pair of crossing triangles reveals: a shape enclosed by a solid mesh, or one that enters the mesh
/// exactly along its edges ("seams"), and so only touches each triangle.
namespace hitmask::dim3 {

/// Whether a solid mesh contains the point, farther than the tolerance from its surface. The point is relative to
/// `origin`, which must be the view's origin.
bool isStrictlyInside(const ShapeView& solid, Vec point, Vec origin, double tolerance);

/// A point inside a solid mesh of the pair, found by testing one point of each connected component of the other shape.
std::optional<Vec> enclosedPoint(const ShapePair& pair, Vec origin);

/// For two touching pieces without volume: a nearby point in both shapes, strictly inside a solid mesh.
std::optional<Vec> pointPastTouch(const ShapePair& pair, const Convex& a, const Convex& b, Vec origin);

/// Whether a piece without volume, which translates by `motion` and first touches a triangle of a solid mesh at
/// `times.min`, goes inside there. It is probed at `times.max`, a moment later.
bool entersSolid(const ShapeView& solid, const Convex& triangle, const Convex& piece, Vec motion, Interval times,
                 Vec origin, double tolerance);

/// A triangle's normal, not normalised. Zero for a degenerate triangle.
inline Vec normalOf(const Convex& triangle) {
  return normalThrough(triangle.corners[0], triangle.corners[1], triangle.corners[2]);
}

}  // namespace hitmask::dim3
