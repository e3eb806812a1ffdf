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

/// The way out square to the slope, where the shortest one ends on the stairs of a mask that is the larger shape.
/// It is not taken if it is much longer, which it is where something else is in the way.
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
  LinearDepenetration exit{glm::dot(normal, shortest.direction) < 0 ? -normal : normal};
  const double pixel = largest(unitSquareExtent(ground.linear)), least = shortest.distance;
  const double limit = std::max(1.5 * least, std::min(least + 1.5 * pixel, 20 * least));
  exit.advance(a, b, limit);
  return exit.isOut ? exit : shortest;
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
  auto [exit, point] = findDepenetration(a, b);
  if (mayHoldMask(first) || mayHoldMask(second)) exit = followSlope(a, b, exit);
  const bool needsMargin =
      exit.exactDistance < exit.distance && overlaps(a, b.movedBy(exit.direction * exit.exactDistance));
  return Contact{exit.direction, needsMargin ? exit.distance : exit.exactDistance, origin + point};
}

}  // namespace hitmask
