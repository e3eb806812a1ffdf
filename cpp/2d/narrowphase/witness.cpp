#include "2d/narrowphase/witness.hpp"

#include "2d/narrowphase/clip.hpp"
#include "2d/narrowphase/gjk.hpp"

namespace hitmask {
namespace {

/// The projection on the tangent of the support feature (an edge or a vertex) along the normal.
Interval faceOf(const Convex& shape, Vec normal, Vec tangent, double tolerance) {
  const Vec farthest = shape.supportVertex(normal), bulge = shape.rounding.ellipseSupport(normal);
  Interval face;
  for (const Vec point : shape.points()) {
    if (glm::dot(farthest - point, normal) <= tolerance) face.include(glm::dot(point + bulge, tangent));
  }
  return face;
}

}  // namespace

Vec sharedPoint(const Convex& a, const Convex& b) {
  const bool canClip = !a.rounding.isRound() && !b.rounding.isRound() && a.ring == nullptr && b.ring == nullptr;
  if (canClip && (a.count > 2 || b.count > 2)) {
    const bool isWindowA = a.count > 2 && (b.count < 3 || signedArea(a.points()) >= signedArea(b.points()));
    const Clipped shared = isWindowA ? clip(b.points(), a.points()) : clip(a.points(), b.points());
    // In 2D, a convex shape always contains the centre of its AABB.
    if (shared.count > 0) return boxAround(shared.points()).centre();
  }
  const ClosestPoints closest = closestOfCores(a, b, Vec(0));
  if (closest.distance == 0) return closest.pointA;
  const double from = std::max(0.0, closest.distance - b.rounding.radius),
               to = std::min(a.rounding.radius, closest.distance);
  return closest.pointA + closest.normal * ((from + to) / 2);
}

Vec facingPoint(const Convex& a, const Convex& b, Vec shift, Vec normal, double tolerance) {
  const Vec tangent = perpendicular(normal);
  const Interval faceA = faceOf(a, normal, tangent, tolerance), faceB = faceOf(b, -normal, tangent, tolerance);
  const double slide = glm::dot(shift, tangent);
  const double from = std::max(faceA.min, faceB.min + slide), to = std::min(faceA.max, faceB.max + slide);
  if (from > to) {
    const ClosestPoints closest = closestOfCores(a, b, shift);
    return closest.pointA + normal * a.rounding.radius;
  }
  const Vec farthest = a.coreSupport(normal);
  return farthest + normal * a.rounding.radius + tangent * ((from + to) / 2 - glm::dot(farthest, tangent));
}

}  // namespace hitmask
