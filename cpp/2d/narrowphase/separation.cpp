#include "2d/narrowphase/separation.hpp"

#include "2d/narrowphase/epa.hpp"
#include "2d/narrowphase/gjk.hpp"
#include "2d/narrowphase/sat.hpp"

namespace hitmask {
namespace {

/// With `decisive` finite, the distance is only sure to be on the right side of it.
Separation ovalSeparation(const Convex& a, const Convex& b, Vec shift, double decisive = -infinity) {
  const double radii = a.rounding.radius + b.rounding.radius;
  const Closest closest = closestOfCores(a, b, shift, decisive > -infinity ? greater(decisive + radii, 0) : infinity);
  if (closest.distance > iterationPrecision(a, b)) return {closest.distance - radii, closest.normal};
  const AxisGap way = shallowestWayOut(a, b, shift, decisive + radii);
  return {way.gap - radii, way.axis};
}

/// The radius must be over the tolerance.
bool circleOverlaps(Vec centre, double radius, std::span<const Vec> points, double tolerance) {
  bool isInside = points.size() > 2;
  Vec start = points.back() - centre;
  for (const Vec corner : points) {
    const Vec end = corner - centre, along = end - start;
    const double height = cross(start, along), squared = glm::dot(along, along), limit = radius - tolerance;
    if (glm::dot(end, end) < limit * limit) return true;
    const bool isBeside = glm::dot(start, along) < 0 && glm::dot(end, along) > 0;
    if (isBeside && height * height < limit * limit * squared) return true;
    // A very short edge has no trustworthy direction, and the others settle it.
    if (height <= 0 && squared > tolerance * tolerance) isInside = false;
    start = end;
  }
  return isInside;
}

}  // namespace

[[gnu::noinline]] Separation separation(const Convex& a, const Convex& b, Vec shift, double tolerance) {
  if (a.rounding.isOval || b.rounding.isOval) return ovalSeparation(a, b, shift);
  const double radii = a.rounding.radius + b.rounding.radius, noise = tolerance / 2;
  if (a.count == 1 || b.count == 1) {
    // A centre is seldom inside the other shape.
    const Closest closest = closestOfCores(a, b, shift);
    if (closest.distance > noise) return {closest.distance - radii, closest.normal};
  }
  const AxisGap across = widestGap(a, b, shift);
  const bool hasEdges = across.gap > -infinity;
  if (hasEdges && across.gap < -noise) return {across.gap - radii, across.axis};
  const Closest closest = closestOfCores(a, b, shift);
  // Corners that nearly meet give no direction, and an edge does.
  if (hasEdges && closest.distance <= noise) return {across.gap - radii, across.axis};
  return {closest.distance - radii, closest.normal};
}

bool overlaps(const Convex& a, const Convex& b, double tolerance) {
  if (a.rounding.isOval || b.rounding.isOval) return ovalSeparation(a, b, Vec(0), -tolerance).distance < -tolerance;
  const double radii = a.rounding.radius + b.rounding.radius;
  const Vec shared = (boxAround(a.points()) & boxAround(b.points())).size();
  if (lesser(shared.x, shared.y) < -radii) return false;
  if (radii == 0) {
    // Without an edge that has a length, nothing would part them.
    const auto isDot = [](const Convex& shape) { return boxAround(shape.points()).size() == Vec(0); };
    return !hasPartingEdge(a.points(), b.points(), tolerance) && !(shared == Vec(0) && isDot(a) && isDot(b));
  }
  if (radii > 2 * tolerance && a.count == 1) return circleOverlaps(a.corners[0], radii, b.points(), tolerance);
  if (radii > 2 * tolerance && b.count == 1) return circleOverlaps(b.corners[0], radii, a.points(), tolerance);
  return separation(a, b, Vec(0), tolerance).distance < -tolerance;
}

}  // namespace hitmask
