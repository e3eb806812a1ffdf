#pragma once

#include "2d/shape/shape.hpp"

namespace hitmask {

/// Moves b out of a in a straight line, a stretch at a time.
struct LinearDepenetration {
  /// A unit vector.
  Vec direction{1, 0};
  /// They overlap after any shorter move.
  double distance = 0;
  bool isOut = false;
  /// A thin shape is moved a few tolerances clear of each piece, lest it stop on a seam. This leaves those out.
  double exactDistance = 0;

  /// Goes on until it is out, or past the limit.
  void advance(const PlacedShape& a, const PlacedShape& b, double limit);
};

}  // namespace hitmask
