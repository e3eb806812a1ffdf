#pragma once

#include "3d/narrowphase/gjk.hpp"

namespace hitmask::dim3 {

struct Separation {
  /// Negative for an overlap, and then as long as the shortest move that parts them.
  double distance;
  /// A unit vector from a to b.
  Vec normal;
};

/// The expanding polytope algorithm (van den Bergen, 2001), for cores that meet or all but meet. With a threshold, it
/// stops once it knows on which side of that the distance is.
Separation expand(const Gjk& gjk, double threshold = notANumber);

}  // namespace hitmask::dim3
