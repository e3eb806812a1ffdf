#include "2d/narrowphase/separation.hpp"

#include "2d/narrowphase/epa.hpp"
#include "2d/narrowphase/gjk.hpp"
#include "2d/narrowphase/sat.hpp"

namespace hitmask {
namespace {

/// GJK, then EPA if the cores intersect. A finite `decisive` allows early outs: the distance is then only guaranteed to
/// be on the correct side of that threshold.
Separation ovalSeparation(const Convex& a, const Convex& b, Vec shift, double decisive = -infinity) {
  const double radii = a.rounding.radius + b.rounding.radius;
  const ClosestPoints closest =
      closestOfCores(a, b, shift, decisive > -infinity ? greater(decisive + radii, 0) : infinity);
  if (closest.distance > iterationPrecision(a, b)) return {closest.distance - radii, closest.normal};
  const AxisGap penetration = epaPenetration(a, b, shift, decisive + radii);
  return {penetration.gap - radii, penetration.axis};
}

/// A circle against a convex hull. The radius must be over the tolerance.
bool circleOverlaps(Vec centre, double radius, std::span<const Vec> points, double tolerance) {
  bool isInside = points.size() > 2;
  Vec start = points.back() - centre;
  for (const Vec corner : points) {
    const Vec end = corner - centre, along = end - start;
    const double height = cross(start, along), squared = glm::dot(along, along), limit = radius - tolerance;
    if (glm::dot(end, end) < limit * limit) return true;
    const bool isBeside = glm::dot(start, along) < 0 && glm::dot(end, along) > 0;
    if (isBeside && height * height < limit * limit * squared) return true;
    // A very short edge has an unreliable normal, so the other edges decide whether the centre is inside.
    if (height <= 0 && squared > tolerance * tolerance) isInside = false;
    start = end;
  }
  return isInside;
}

}  // namespace

[[gnu::noinline]] Separation separation(const Convex& a, const Convex& b, Vec shift, double tolerance) {
  if (a.rounding.isEllipse || b.rounding.isEllipse) return ovalSeparation(a, b, shift);
  const double radii = a.rounding.radius + b.rounding.radius, noise = tolerance / 2;
  if (a.count == 1 || b.count == 1 || radii > 0) {
    // The core of a round shape is seldom inside the other shape, so GJK alone usually settles this.
    const ClosestPoints closest = closestOfCores(a, b, shift);
    if (closest.distance > noise) return {closest.distance - radii, closest.normal};
  }
  const AxisGap across = widestGap(a, b, shift);
  const bool hasEdges = across.gap > -infinity;
  if (hasEdges && across.gap < -noise) return {across.gap - radii, across.axis};
  const ClosestPoints closest = closestOfCores(a, b, shift);
  // Vertices that nearly coincide give GJK no reliable normal, so the SAT axis is used.
  if (hasEdges && closest.distance <= noise) return {across.gap - radii, across.axis};
  return {closest.distance - radii, closest.normal};
}

bool overlaps(const Convex& a, const Convex& b, double tolerance) {
  if (a.rounding.isEllipse || b.rounding.isEllipse)
    return ovalSeparation(a, b, Vec(0), -tolerance).distance < -tolerance;
  const double radii = a.rounding.radius + b.rounding.radius;
  const Vec shared = (boxAround(a.points()) & boxAround(b.points())).size();
  if (lesser(shared.x, shared.y) < -radii) return false;
  if (radii == 0) {
    // Two points have no edges, so SAT would find no separating axis and report an overlap.
    const auto isPoint = [](const Convex& shape) { return boxAround(shape.points()).size() == Vec(0); };
    return !hasSeparatingEdge(a.points(), b.points(), tolerance) && !(shared == Vec(0) && isPoint(a) && isPoint(b));
  }
  if (radii > 2 * tolerance && a.count == 1) return circleOverlaps(a.corners[0], radii, b.points(), tolerance);
  if (radii > 2 * tolerance && b.count == 1) return circleOverlaps(b.corners[0], radii, a.points(), tolerance);
  return separation(a, b, Vec(0), tolerance).distance < -tolerance;
}

}  // namespace hitmask
