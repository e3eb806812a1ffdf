#pragma once

#include "2d/shape/shape.hpp"

namespace hitmask {

/// Finds how far b must move in a fixed direction to stop overlapping a. The search can be resumed with a higher limit.
struct LinearDepenetration {
  /// A unit vector.
  Vec direction{1, 0};
  /// The distance reached so far. The shapes overlap after any shorter move.
  double distance = 0;
  bool isSeparated = false;
  /// `distance` without its margin: a point or line is moved a few tolerances clear of each piece, so that it does not
  /// stop on a seam between pieces.
  double exactDistance = 0;

  /// Increases `distance` until the shapes are separated or it exceeds the limit.
  void advance(const PlacedShape& a, const PlacedShape& b, double limit);
};

}  // namespace hitmask
