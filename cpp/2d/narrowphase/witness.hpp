#pragma once

#include "2d/geometry/convex.hpp"

/// The points that go with an answer about two convex shapes.
namespace hitmask {

/// For shapes that overlap or touch: a point in both, near the middle of what they share.
Vec sharedPoint(const Convex& a, const Convex& b);

/// The point of a that faces b, moved by the shift, along the normal of their separation. Between parallel sides it
/// is the middle of the stretch where they face each other.
Vec facingPoint(const Convex& a, const Convex& b, Vec shift, Vec normal, double tolerance);

}  // namespace hitmask
