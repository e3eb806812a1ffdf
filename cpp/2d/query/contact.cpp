#include "2d/query/contact.hpp"

#include "2d/mask/slope.hpp"
#include "2d/narrowphase/separation.hpp"
#include "2d/narrowphase/witness.hpp"
#include "2d/query/depenetration.hpp"
#include "2d/query/nearest.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/whole_convex.hpp"

namespace hitmask {
namespace {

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
  const Vec point = glm::inverse(ground.linear) * ((isFirstLarger ? touch->pointA : touch->pointB) - ground.shift);
  const std::optional<Vec> slope = slopeAt(*ground.mask, point);
  if (!slope) return shortest;

  const Vec normal = perpendicular(unit(ground.linear * *slope));
  LinearDepenetration push{glm::dot(normal, shortest.direction) < 0 ? -normal : normal};
  const double pixel = largest(unitSquareExtent(ground.linear)), least = shortest.distance;
  const double limit = std::max(1.5 * least, std::min(least + 1.5 * pixel, 20 * least));
  push.advance(a, b, limit);
  return push.isSeparated ? push : shortest;
}

bool mayHoldMask(const ShapeView& view) {
  return view.family == ShapeView::Family::mask || view.isCompound();
}

}  // namespace

std::optional<Contact> contact(const PlacedShape& a, const PlacedShape& b) {
  if (!overlaps(a, b)) return std::nullopt;
  const Vec origin = a.placement.anchor;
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
