#pragma once

#include "2d/geometry/trapezoids.hpp"

namespace hitmask {

struct Disc {
  Vec centre;
  double radius;
};

/// The exact area of the union of the discs, within trapezoids that do not overlap each other.
double areaOfUnion(std::span<const Disc> discs, std::span<const Trapezoid> within);

}  // namespace hitmask
