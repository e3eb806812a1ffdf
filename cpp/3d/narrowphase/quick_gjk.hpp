#pragma once

#include <optional>

#include "3d/geometry/hull.hpp"

namespace hitmask::dim3 {

/// GJK in float32, for a yes or a no. It takes two hulls under linear maps, and the way from a's centre to b's. The
/// size is a square, of at least the distance from either centre to its vertices. Yes means deeper than a millionth of
/// its root. None for large hulls and extreme sizes, and if a few steps prove neither, as near a touch.
std::optional<bool> meetIfClearCut(const Hull& a, const Linear& mapA, const Hull& b, const Linear& mapB, Vec between,
                                   double size);

}  // namespace hitmask::dim3
