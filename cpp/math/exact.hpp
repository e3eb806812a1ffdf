#pragma once

#include "math/vec.hpp"

/// Signs that are exact unless a product underflows. Each is -1, 0 or 1.
namespace hitmask {

/// Adding this and taking it away drops detail finer than about 1e-100, and then no product does.
inline constexpr double finestRounder = 0x1.8p-278;

/// For code that one wrong sign could derail.
template <class Point>
Point withoutUnderflow(Point point) {
  return (point + finestRounder) - finestRounder;
}

/// The sign of cross(b - a, c - a).
int orientation(Vec a, Vec b, Vec c);
/// The sign of dot(cross(b - a, c - a), d - a).
int orientation(Vec3 a, Vec3 b, Vec3 c, Vec3 d);

/// At height y, the sign of the first line's x less the second's. Each line's top must be above its bottom.
int compareAt(double y, Vec topA, Vec bottomA, Vec topB, Vec bottomB);

}  // namespace hitmask
