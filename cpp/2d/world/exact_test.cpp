#include "2d/world/exact_test.hpp"

#include "2d/narrowphase/gjk.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/whole_convex.hpp"
#include "base/hash.hpp"

namespace hitmask {
namespace {

/// Whether testing it takes several times as long as trying an axis.
bool isCostly(const Shape& shape) {
  if (shape.kind != Kind::polygon) return shape.kind == Kind::ellipse;
  return store::get(store::polygons, shape.handle).hull.size() > Convex::maxCorners;
}

/// How far a convex view extends along the axis.
[[gnu::noinline]] double reachAlong(const ShapeView& view, Vec axis) {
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
  if (overlapsNow(a, b, pair)) return true;
  if (((bodies.marks[pair.a] | bodies.marks[pair.b]) & Bodies::isInTimed) == 0) return false;
  // Backwards from now, which meets the same places, and starts where they are known not to overlap.
  const Travel wayA = bodies.travel(pair.a), wayB = bodies.travel(pair.b);
  return sweep(a, {-wayA.shift, -wayA.turn}, b, {-wayB.shift, -wayB.turn}).has_value();
}

bool ExactTest::overlapsNow(const PlacedShape& a, const PlacedShape& b, IndexPair pair) {
  if (!isCostly(a.shape) && !isCostly(b.shape)) return overlaps(a, b);
  const ShapeView first(a, a.placement.anchor), second(b, a.placement.anchor);
  if (!WholeConvex::fits(first) || !WholeConvex::fits(second)) return overlaps(a, b);
  axesWanted++;
  if (axes.empty()) axes.resize(64);
  glm::vec2& kept = axes[static_cast<std::size_t>(hashToShare(pair.a, pair.b) * static_cast<double>(axes.size()))];
  if (kept != glm::vec2(0)) {
    const Vec axis = unit(Vec(kept));
    if (reachAlong(first, axis) + reachAlong(second, -axis) < 0) return false;
  }
  const bool isHit = overlaps(a, b);
  kept = isHit ? Vec(0) : closestOfCores(*WholeConvex(first), *WholeConvex(second), Vec(0)).normal;
  return isHit;
}

void ExactTest::endFrame() {
  if (2 * axesWanted > axes.size()) axes.resize(std::min<std::size_t>(8 * axesWanted, maxBodies));
  axesWanted = 0;
}

}  // namespace hitmask
