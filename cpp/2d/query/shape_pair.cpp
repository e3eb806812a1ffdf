#include "2d/query/shape_pair.hpp"

namespace hitmask {
namespace {

/// The view's two SAT axes, as rows: the unit normals of the sides of its transformed boxes. A convex shape takes them
/// from its first edge, or from its ellipse.
Linear axesOf(const ShapeView& view) {
  Linear sides = view.linear;
  if (view.family == ShapeView::Family::convex) {
    const Convex& whole = view.whole;
    const Vec along = whole.count > 1 ? whole.corners[1] - whole.corners[0] : whole.rounding.map()[0];
    sides = Linear(along, perpendicular(along));
  }
  if (!(glm::length(sides[0]) > 0 && glm::length(sides[1]) > 0)) return Linear(1);
  return glm::transpose(Linear(-perpendicular(unit(sides[1])), perpendicular(unit(sides[0]))));
}

}  // namespace

ShapePair::ShapePair(const ShapeView& first, const ShapeView& second)
    : a(first),
      b(second),
      tolerance(touchTolerance(first, second)),
      axes{axesOf(first), axesOf(second)},
      radii(first.whole.rounding.radius + second.whole.rounding.radius) {
  // A compound's boxes must allow for the tolerance of any child, an ellipse's too.
  const double reach = greater(a.reach, b.reach);
  slack = 4 * tolerance + coordinateTolerance * reach;
  if (a.isCompound() || b.isCompound()) {
    slack += 8 * ellipseTolerance * (largest(a.box().size()) + largest(b.box().size()));
  }
  // A point or a circle has no axes of its own.
  const auto isPointOrCircle = [](const ShapeView& own) {
    return own.whole.count == 1 && !own.whole.rounding.isEllipse;
  };
  if (isPointOrCircle(a)) axes[0] = axes[1];
  frames = isPointOrCircle(b) || axes[0] == axes[1] ? 1 : 2;
  for (int frame = 0; frame < frames; frame++) {
    const Linear rows = glm::transpose(axes[frame]);
    isOrthogonal[frame] = std::abs(glm::dot(rows[0], rows[1])) <= 4 * epsilon;
    for (int side = 0; side < 2; side++) {
      const ShapeView& own = view(side);
      const Rounding& rounding = own.whole.rounding;
      const Vec ovalReach =
          rounding.isEllipse ? Vec(rounding.supportDistance(rows[0]), rounding.supportDistance(rows[1])) : Vec(0);
      projections[side][frame] = {axes[frame] * own.linear, axes[frame] * own.shift, ovalReach};
    }
  }
}

Part ShapePair::rootOf(int side) const {
  const ShapeView& own = view(side);
  if (own.family != ShapeView::Family::convex) return partOf(side, own.root());
  Part part{own.root()};
  for (int frame = 0; frame < frames; frame++) {
    Box projection;
    for (const Vec point : own.whole.points()) projection.include(axes[frame] * point);
    part.projections[frame] = projection.grown(projections[side][frame].ovalReach);
  }
  return part;
}

Interval ShapePair::sweptSat(const Part& ofA, const Part& ofB, Vec motion) const {
  Vec enter(-infinity), leave(infinity);
  for (int frame = 0; frame < frames; frame++) {
    const Box &first = ofA.projections[frame], &second = ofB.projections[frame];
    // Along an axis without motion these are infinite, with the signs that give all times or none.
    const simd::F64x2 rates = lanes(axes[frame] * motion);
    const Vec one = toVec((lanes(first.min) - lanes(second.max) - (radii + slack)) / rates);
    const Vec other = toVec((lanes(first.max) - lanes(second.min) + (radii + slack)) / rates);
    enter = greater(enter, lesser(one, other));
    leave = lesser(leave, greater(one, other));
  }
  return {greater(enter.x, enter.y), lesser(leave.x, leave.y)};
}

}  // namespace hitmask
