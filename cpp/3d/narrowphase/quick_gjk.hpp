#pragma once

#include <optional>

#include "3d/narrowphase/minkowski_difference.hpp"

namespace hitmask::dim3 {

/// A boolean GJK in float32, for two hulls under linear maps. `between` runs from a's centre to b's, and
/// `squaredRadius` bounds the squared distance from either centre to its vertices. True means a penetration depth of
/// over a millionth of that radius. Gives no answer for large hulls or extreme sizes, or if a few steps are
/// inconclusive, as near contact. With true, it sets `around`, if given, to a tetrahedron that contains the origin.
std::optional<bool> meetIfClearCut(const Hull& a, const Linear& mapA, const Hull& b, const Linear& mapB, Vec between,
                                   double squaredRadius, Tetrahedron* around = nullptr);

}  // namespace hitmask::dim3
