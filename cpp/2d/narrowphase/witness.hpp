#pragma once

#include "2d/geometry/convex.hpp"

/// Witness points: the contact and closest points reported for two convex shapes.
namespace hitmask {

/// For shapes that overlap or touch: a point in both, near the middle of their intersection.
Vec sharedPoint(const Convex& a, const Convex& b);

/// The point of a that faces b, moved by the shift, along the normal of their separation. Between parallel edges it is
/// the middle of the stretch where they face each other.
Vec facingPoint(const Convex& a, const Convex& b, Vec shift, Vec normal, double tolerance);

}  // namespace hitmask
