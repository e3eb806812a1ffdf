#include "2d/query/contact.hpp"

#include "2d/mask/circle_on_mask.hpp"
#include "2d/mask/slope.hpp"
#include "2d/narrowphase/separation.hpp"
#include "2d/narrowphase/witness.hpp"
#include "2d/query/depenetration.hpp"
#include "2d/query/nearest.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/whole_convex.hpp"

namespace hitmask {
namespace {

/// How long a push along the normal of a mask's slope may be, given the shortest push and the size of a pixel.
double slopePushLimit(double least, double pixel) {
  return std::max(1.5 * least, std::min(least + 1.5 * pixel, 20 * least));
}

/// A mask's outline is a staircase, so the shortest push gives a poor normal on a slope. If the larger shape at the
/// contact is a mask, this pushes along the normal of the mask's local slope instead. It keeps the shortest push if the
/// new one is much longer, as happens when something else is in the way.
LinearDepenetration followSlope(const PlacedShape& a, const PlacedShape& b, const LinearDepenetration& shortest) {
  const Vec origin = a.placement.anchor;
  const std::optional<Nearest> touch = nearest(a, b.movedBy(shortest.direction * shortest.distance), origin);
  if (!touch) return shortest;
  const ShapeView first(touch->leafA, origin), second(touch->leafB, origin);
  const bool isFirstLarger = largest(first.box().size()) >= largest(second.box().size());
  const ShapeView& ground = isFirstLarger ? first : second;
  if (ground.family != ShapeView::Family::mask) return shortest;
  const Vec point = (isFirstLarger ? touch->pointA : touch->pointB) - ground.shift;
  const std::optional<Vec> normal = slopeNormalAt(*ground.mask, ground.linear, point, shortest.direction);
  if (!normal) return shortest;

  LinearDepenetration push{*normal};
  push.advance(a, b, slopePushLimit(shortest.distance, largest(unitSquareExtent(ground.linear))));
  return push.isSeparated ? push : shortest;
}

/// The common case of a small circle that dips into a larger mask, with the normal pointing at the circle. No push is
/// shorter than the depth of the nearest solid point, so a push that is about that short needs no search. Otherwise, or
/// if the centre is in the solid, this gives nothing.
std::optional<Contact> circleOnGround(const ShapeView& ground, const ShapeView& ball) {
  if (ground.family != ShapeView::Family::mask || ball.whole.count != 1) return std::nullopt;
  // The size of a pixel. It is 0 if the mask is stretched or sheared, where the circle would be no circle.
  const double pixel = Rounding::from(ground.linear).radius, radius = ball.whole.rounding.radius / pixel;
  const double groundSize = largest(ground.mask->summary().solid.box().size());
  if (!(radius > 0 && radius <= lesser(CircleOnMask::maxRadius, groundSize / 2))) return std::nullopt;
  const CircleOnMask circle{*ground.mask, glm::inverse(ground.linear) * (ball.whole.corners[0] - ground.shift), radius};
  const Vec nearest = circle.nearestSolid();
  const double tolerance = touchTolerance(ground, ball) / pixel, gap = glm::distance(circle.centre, nearest);
  const double least = radius - gap;
  if (!(gap > tolerance && least > 2 * tolerance)) return std::nullopt;

  const Vec outward = (circle.centre - nearest) / gap;
  const std::optional<Vec> slope = slopeNormalAt(*ground.mask, Linear(1), nearest, outward);
  const Vec normal = slope.value_or(outward);
  const double limit = slope ? slopePushLimit(least, 1) : least + tolerance;
  const double depth = circle.exitDistance(normal, limit, tolerance / 2);
  if (depth > limit) return std::nullopt;
  const Vec inBoth = nearest - outward * lesser(0.5, least / 2);
  return Contact{unit(ground.linear * normal), depth * pixel, ground.shift + ground.linear * inBoth};
}

bool mayHoldMask(const ShapeView& view) {
  return view.family == ShapeView::Family::mask || view.isCompound();
}

}  // namespace

std::optional<Contact> contact(const PlacedShape& a, const PlacedShape& b) {
  const Vec origin = a.placement.anchor;
  if ((a.shape.kind == Kind::mask) != (b.shape.kind == Kind::mask)) {
    const bool isOnA = a.shape.kind == Kind::mask;
    const std::optional<Contact> found = circleOnGround({isOnA ? a : b, origin}, {isOnA ? b : a, origin});
    if (found) return Contact{isOnA ? found->normal : -found->normal, found->depth, origin + found->point};
  }
  if (!overlaps(a, b)) return std::nullopt;
  const ShapeView first(a, origin), second(b, origin);
  if (WholeConvex::fits(first) && WholeConvex::fits(second)) {
    const WholeConvex wholeA(first), wholeB(second);
    const Separation apart = separation(*wholeA, *wholeB, Vec(0), touchTolerance(first, second));
    return Contact{apart.normal, greater(0, -apart.distance), origin + sharedPoint(*wholeA, *wholeB)};
  }
  auto [push, point] = findDepenetration(a, b);
  if (mayHoldMask(first) || mayHoldMask(second)) push = followSlope(a, b, push);
  const bool needsMargin =
      push.exactDistance < push.distance && overlaps(a, b.movedBy(push.direction * push.exactDistance));
  return Contact{push.direction, needsMargin ? push.distance : push.exactDistance, origin + point};
}

}  // namespace hitmask
