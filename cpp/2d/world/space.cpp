#include "2d/world/space.hpp"

#include "2d/mask/slope.hpp"
#include "2d/query/nearest.hpp"
#include "2d/shape/shape_view.hpp"

namespace hitmask {
namespace {

bool hasNoWidthAcross(const PlacedShape& mover, Vec motion) {
  if (mover.shape.kind == Kind::mask || mover.shape.kind == Kind::circle) return false;
  const ShapeView view(mover, mover.placement.anchor);
  if (view.family != ShapeView::Family::convex || !view.whole.isThin()) return false;
  const Vec along = view.whole.points().back() - view.whole.points().front();
  return std::abs(cross(along, safeUnit(motion))) <= sizeTolerance * largest(along);
}

/// When a copy of the mover, just to one side, is first inside a body. The normal is zero if it starts inside.
[[clang::minsize]] std::optional<BodyHit> castBeside(Obstacles<Space>& obstacles, const PlacedShape& mover, Vec motion,
                                                     Vec side) {
  const auto test = [&](int index, const PlacedShape& body) -> std::optional<Hit> {
    if (!obstacles.counts(index) || Space::isOneWay(obstacles.query.bodies, index)) return std::nullopt;
    // A few times the touch tolerance.
    const Box box = safeBoxOf(body);
    const PlacedShape copy = mover.movedBy(side * (1e-9 * largest(box.size()) + 1e-13 * largest(box.max)));
    return overlaps(body, copy) ? Hit{0} : Space::cast(body, copy, motion);
  };
  return obstacles.query.first(safeBoxOf(mover).grown(Vec(obstacles.hair)), motion, 1, test);
}

}  // namespace

bool Space::setPose(Bodies& bodies, int index, const Pose& pose) {
  if (!(greater(largest(pose.position), std::abs(pose.rotation)) <= maxCoordinate)) return false;
  Body& body = bodies[index];
  if (body.position == pose.position && body.rotation == pose.rotation) return true;
  body.position = pose.position;
  body.rotation = pose.rotation;
  bodies.noteMove(index);
  return true;
}

// The mover is in a seam where its copies on both sides are inside bodies. They take turns to advance to such a place.
[[clang::minsize]] std::optional<BodyHit> Space::orSeam(const std::optional<BodyHit>& first,
                                                        Obstacles<Space>& obstacles, const PlacedShape& mover,
                                                        Vec motion) {
  constexpr int maxTurns = 256;
  if (!hasNoWidthAcross(mover, motion)) return first;
  const double slack = obstacles.hair / largest(motion), end = first ? first->hit.time - slack : 1;
  Vec side = perpendicular(safeUnit(motion));
  std::optional<BodyHit> last;
  for (int turn = 0; turn < maxTurns; turn++, side = -side) {
    const double from = last ? last->hit.time : 0;
    std::optional<BodyHit> met = castBeside(obstacles, mover.movedBy(motion * from), motion * (1 - from), side);
    if (!met) break;
    met->hit.time = from + met->hit.time * (1 - from);
    if (met->hit.time >= end) break;
    if (last && met->hit.time <= from + slack) {
      if (last->hit.normal == Vec(0)) last = met;
      return last->hit.normal == Vec(0) ? first : last;
    }
    last = met;
  }
  return first;
}

PixelSurface<Vec> Space::pixelsAt(const Bodies& bodies, const BodyHit& met) {
  PlacedShape leaf = bodies.placed(met.body);
  if (leaf.shape.kind > Kind::mask) {
    const std::optional<Nearest> found = nearest(leaf, {Shape(), Placement::shift(met.hit.point)}, met.hit.point);
    if (found) leaf = found->leafA;
  }
  if (leaf.shape.kind != Kind::mask) return {};
  const ShapeView view(leaf, met.hit.point);
  return {largest(unitSquareExtent(view.linear)), slopeNormalAt(*view.mask, view.linear, -view.shift, met.hit.normal)};
}

Compound& Space::makeCompound(Shape& shape) {
  shape = {Kind::compound, store::add(store::compounds, Compound())};
  return store::get(store::compounds, shape.handle);
}

}  // namespace hitmask
