#pragma once

#include "2d/geometry/convex.hpp"

/// Cutting fragments: convex rings, points and segments too, whose union is a shape.
namespace hitmask {

/// The line on which dot(point, normal) is the height.
struct Cut {
  Vec normal;
  double height;
};

/// What lies below the cut, and what lies above. A fragment that only touches a side is left out of it.
std::array<Rings, 2> sidesOf(const Rings& fragments, const Cut& cut);

/// Where they overlap, that counts twice.
double summedArea(const Rings& fragments);

}  // namespace hitmask
