#pragma once

#include "2d/geometry/convex.hpp"

/// Splitting a shape by a line. The shape is given as fragments: convex rings, possibly points or segments, whose union
/// is the shape.
namespace hitmask {

/// The line dot(point, normal) == height.
struct Cut {
  Vec normal;
  double height;
};

/// Clips the fragments to each side of the cut: below, then above. A fragment that only touches a side is left out of
/// it.
std::array<Rings, 2> sidesOf(const Rings& fragments, const Cut& cut);

/// The sum of the fragments' areas. Overlaps count twice.
double summedArea(const Rings& fragments);

}  // namespace hitmask
