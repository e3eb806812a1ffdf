#pragma once

#include "geometry/vec.hpp"

/// Signs that are exact unless a product underflows. Each is -1, 0 or 1.
namespace hitmask {

/// The sign of cross(b - a, c - a).
int orientation(Vec a, Vec b, Vec c);

/// At height y, the sign of the first line's x less the second's. Each line's top must be above its bottom.
int compareAt(double y, Vec topA, Vec bottomA, Vec topB, Vec bottomB);

}  // namespace hitmask
