#pragma once

#include "3d/narrowphase/gjk.hpp"

namespace hitmask::dim3 {

struct Separation {
  /// The signed distance: for an overlap, minus the penetration depth.
  double distance;
  /// A unit vector from a to b.
  Vec normal;
};

/// The expanding polytope algorithm (van den Bergen, 2001), for cores that GJK found to overlap or nearly touch. Given
/// a threshold, it stops as soon as it knows whether the signed distance is above or below it.
Separation runEpa(const Gjk& gjk, double threshold = notANumber);

}  // namespace hitmask::dim3
