#include "2d/world/exact_test.hpp"

#include "2d/narrowphase/gjk.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/whole_convex.hpp"
#include "base/hash.hpp"

namespace hitmask {
namespace {

/// Whether the shape's overlap test costs several times as much as checking a cached separating axis.
bool isCostly(const Shape& shape) {
  if (shape.kind != Kind::polygon) return shape.kind == Kind::ellipse;
  return store::get(store::polygons, shape.handle).hull.size() > Convex::maxCorners;
}

/// The support function of a convex view: its greatest projection onto the axis.
[[gnu::noinline]] double supportAlong(const ShapeView& view, Vec axis) {
  if (view.family == ShapeView::Family::convex) return view.whole.along(axis).max;
  const Vec ownAxis = axis * view.linear;
  double most = -infinity;
  for (const Vec corner : view.polygon->hull) most = greater(most, glm::dot(corner, ownAxis));
  return most + glm::dot(view.shift, axis);
}

}  // namespace

bool ExactTest::operator()(const Bodies& bodies, IndexPair pair) {
  if (pair.a > pair.b) std::swap(pair.a, pair.b);
  const PlacedShape a = bodies.placed(pair.a), b = bodies.placed(pair.b);
  if (((bodies.marks[pair.a] | bodies.marks[pair.b]) & Bodies::isInTimed) == 0) return overlapsNow(a, b, pair);
  const Travel travelA = bodies.travel(pair.a), travelB = bodies.travel(pair.b);
  if (travelA.shift == travelB.shift && travelA.turn == 0 && travelB.turn == 0) return overlapsNow(a, b, pair);
  const PlacedShape startA = bodies.placedAtStart(pair.a), startB = bodies.placedAtStart(pair.b);
  if (overlaps(startA, startB)) return true;
  // The sweep must run forwards in time: for shapes of no width, arriving is a hit and leaving is not.
  std::optional<Hit> hit = sweepFromApart(startA, travelA, startB, travelB);
  // Round-off can make the sweep end just short of an overlap.
  if (!hit && overlapsNow(a, b, pair)) {
    hit = sweep(a, {}, b, {});
    if (hit) hit->time = 1;
  }
  if (hit) impacts.add(pair, *hit);
  return hit.has_value();
}

bool ExactTest::overlapsNow(const PlacedShape& a, const PlacedShape& b, IndexPair pair) {
  if (!isCostly(a.shape) && !isCostly(b.shape)) return overlaps(a, b);
  const ShapeView first(a, a.placement.anchor), second(b, a.placement.anchor);
  if (!WholeConvex::fits(first) || !WholeConvex::fits(second)) return overlaps(a, b);
  axesWanted++;
  if (cachedAxes.empty()) cachedAxes.resize(64);
  glm::vec2& cached =
      cachedAxes[static_cast<std::size_t>(hashToUnit(pair.a, pair.b) * static_cast<double>(cachedAxes.size()))];
  if (cached != glm::vec2(0)) {
    const Vec axis = unit(Vec(cached));
    if (supportAlong(first, axis) + supportAlong(second, -axis) < 0) return false;
  }
  const bool isHit = overlaps(a, b);
  cached = isHit ? Vec(0) : closestOfCores(*WholeConvex(first), *WholeConvex(second), Vec(0)).normal;
  return isHit;
}

void ExactTest::endFrame() {
  if (2 * axesWanted > cachedAxes.size()) cachedAxes.resize(std::min<std::size_t>(8 * axesWanted, maxBodies));
  axesWanted = 0;
}

}  // namespace hitmask
