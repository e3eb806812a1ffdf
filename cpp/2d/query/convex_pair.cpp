#include "2d/query/convex_pair.hpp"

#include "2d/narrowphase/clip.hpp"
#include "2d/narrowphase/sat.hpp"
#include "2d/narrowphase/separation.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/whole_convex.hpp"
#include "shared/planar/hull.hpp"

namespace hitmask {
namespace {

void requireConvex(const PlacedShape& a, const PlacedShape& b) {
  if (!isConvex(a.shape) || !isConvex(b.shape)) unwindCall(Status::notConvex);
}

/// Points whose convex hull is the intersection of a and b.
Vector<Vec> sharedPoints(const Convex& a, const Convex& b) {
  Rings rings;
  if (a.ring == nullptr && b.ring == nullptr) {
    const Clipped clipped = clip(a.points(), b.points());
    for (const Vec point : clipped.points()) rings.points.push_back(point);
    return std::move(rings.points);
  }
  // For large polygons, a sweep line avoids the O(n * m) cost of clipping.
  for (const Convex* shape : {&a, &b}) {
    for (const Vec point : shape->points()) rings.points.push_back(point);
    rings.closeRing();
  }
  Vector<Vec> points;
  for (const Trapezoid& piece : trapezoidsOf(rings, {.secondBegin = 1})) {
    for (const Vec corner : piece.corners()) points.push_back(corner);
  }
  return points;
}

}  // namespace

bool isConvex(const Shape& shape) {
  return shape.kind == Kind::rect ||
         (shape.kind == Kind::polygon && !store::get(store::polygons, shape.handle).hull.empty());
}

Vector<Vec> intersection(const PlacedShape& a, const PlacedShape& b) {
  requireConvex(a, b);
  const Vec origin = a.placement.anchor;
  const ShapeView first(a, origin), second(b, origin);
  if (first.isThin() || second.isThin() || !overlaps(a, b)) return {};
  Vector<Vec> points = sharedPoints(*WholeConvex(first), *WholeConvex(second));
  for (Vec& point : points) point += origin;
  Vector<Vec> hull = convexHull(points);
  dropFlatCorners(hull, coordinateTolerance / 4 * greater(first.reach, second.reach));
  if (hull.size() < 3) hull.clear();
  return hull;
}

std::optional<SeparatingAxis> separatingAxis(const PlacedShape& a, const PlacedShape& b) {
  requireConvex(a, b);
  if (overlaps(a, b)) return std::nullopt;
  const Vec origin = a.placement.anchor;
  const ShapeView first(a, origin), second(b, origin);
  Vec axis(1, 0);
  if (!first.isEmpty() && !second.isEmpty()) {
    const WholeConvex wholeA(first), wholeB(second);
    // Two rects of zero width may have no separating edge normal, as when they are collinear.
    axis = first.isThin() && second.isThin()
               ? separation(*wholeA, *wholeB, Vec(0), touchTolerance(first, second)).normal
               : widestGap(*wholeA, *wholeB, Vec(0)).axis;
  }
  const auto projectionOf = [&](const ShapeView& view) {
    const Interval projection = view.isEmpty() ? Interval() : WholeConvex(view)->along(axis);
    return Interval{projection.min + glm::dot(origin, axis), projection.max + glm::dot(origin, axis)};
  };
  return SeparatingAxis{axis, projectionOf(first), projectionOf(second)};
}

}  // namespace hitmask
