#pragma once

#include "math/vec.hpp"

/// Robust geometric predicates. Each returns -1, 0 or 1, and is exact unless a product underflows.
namespace hitmask {

/// Adding and then subtracting this rounds away detail finer than about 1e-100, so that no product underflows.
inline constexpr double underflowBias = 0x1.8p-278;

/// Snaps a point so that the predicates are exact on it, for algorithms that one wrong sign could break.
template <class Point>
Point withoutUnderflow(Point point) {
  return (point + underflowBias) - underflowBias;
}

/// The sign of cross(b - a, c - a).
int orientation(Vec a, Vec b, Vec c);
/// The sign of dot(cross(b - a, c - a), d - a).
int orientation(Vec3 a, Vec3 b, Vec3 c, Vec3 d);

/// The sign of line A's x minus line B's x, at height y. Each line's top must have a smaller y than its bottom.
int compareAt(double y, Vec topA, Vec bottomA, Vec topB, Vec bottomB);

}  // namespace hitmask
