#pragma once

#include "2d/shape/shape.hpp"

namespace hitmask {

/// How many convex pieces contact() has to consider for a shape that is made of polygons and rects. 0 for any other.
int polygonPieceCount(const PlacedShape& shape);

/// A translation of b that takes away about all the area that it shares with a: one Newton step down the gradient of
/// that area. It visits the overlapping pieces once, where contact() searches them dozens of times. Both shapes must be
/// made of polygons and rects. `between` points from the middle of a to that of b.
Vec areaPush(const PlacedShape& a, const PlacedShape& b, Vec between);

}  // namespace hitmask
