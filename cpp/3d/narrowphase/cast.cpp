#include "3d/narrowphase/cast.hpp"

#include "3d/geometry/placement.hpp"

namespace hitmask::dim3 {
namespace {

/// At this limit the cast reports a hit at the time reached, which is early.
constexpr int maxNewtonSteps = 256;

double longestArm(const Box& box, Vec pivot) {
  return glm::length(greater(magnitudes(box.min - pivot), magnitudes(box.max - pivot)));
}

/// The point on a's surface that is closest to b.
Vec pointOnA(const Gjk& gjk, Vec normal) {
  return gjk.points().first + normal * gjk.difference.a.rounding.radius;
}

/// A shape at one moment of its motion, with bounds on how far it can extend along an axis shortly afterwards.
class Snapshot {
 public:
  Snapshot(const Mover& mover, double time) : travel(mover.travel), pivot(travel.pivot + travel.shift * time) {
    const Linear rotation = travel.rotationAt(time);
    shape = mover.shape.mappedBy(rotation, pivot - rotation * travel.pivot);
    const double radius = std::exchange(shape.rounding.radius, 0);
    arm = longestArm(shape.box(), pivot);
    shape.rounding.radius = radius;
  }

  Convex shape;

  /// Over the time span, each point's path stays near a quadratic Bézier curve, which lies in the hull of its three
  /// control points. Returns bounds along the axis for the second and third, excluding a spherical rounding.
  std::array<double, 2> reachesAfter(double span, Vec axis) const {
    const auto reach = [&](Vec own) { return shape.supportDistance(own) - shape.rounding.radius - dot(pivot, own); };
    const double angle = glm::length(travel.turn) * span, ofPivot = dot(pivot, axis),
                 drift = dot(travel.shift, axis) * span;
    const double margin = angle * angle * glm::length(cross(travel.turn, axis)) * span * arm / 40;
    return {reach(axis + cross(axis, travel.turn) * (span / 2)) + ofPivot + drift / 2 + 2 * margin,
            reach(axis * travel.rotationAt(span)) + ofPivot + drift + 2 * margin};
  }

 private:
  const Travel& travel;
  Vec pivot;
  double arm;
};

}  // namespace

// Newton's method on the distance, which is convex in time: each step advances b to GJK's separating plane.
std::optional<Hit> timeOfImpact(const Convex& a, const Convex& b, Vec motion, double limit, double tolerance) {
  Hit hit{0, Vec(0), -safeUnit(motion)};
  for (int step = 0;; step++) {
    const MinkowskiDifference difference{a, b, motion * hit.time};
    Gjk gjk = step == 0 ? startGjk(difference) : Gjk(difference, hit.normal);
    gjk.run();
    const double gap = gjk.gap - difference.radii(), closing = -dot(motion, gjk.normal);
    const bool isThere =
        gjk.distance - difference.radii() <= tolerance || gap <= tolerance / 4 || step == maxNewtonSteps;
    if (isThere) {
      // Cores that are still apart give a reliable normal, and allow one more Newton step.
      if (step > 0 && gjk.gap > 1e3 * tolerance) {
        hit.normal = gjk.normal;
        if (closing > 1e-3 * largest(motion)) hit.time = lesser(limit, hit.time + gap / closing);
      }
      hit.point = step > 0 ? pointOnA(gjk, hit.normal) : sharedPoint(gjk);
      return hit;
    }
    if (!(closing > 0) || hit.time + (gap - tolerance) / closing > limit || hit.time == limit) return std::nullopt;
    hit.time = lesser(limit, hit.time + gap / closing);
    hit.normal = gjk.normal;
  }
}

Linear Travel::rotationAt(double time) const {
  return isTurning() ? rotationAbout(safeUnit(turn), glm::length(turn) * time) : Linear(1);
}

double Travel::speedWithin(const Box& box) const {
  return glm::length(shift) + glm::length(turn) * longestArm(box, pivot);
}

// Conservative advancement: each step is halved until the current separating plane provably holds throughout it.
std::optional<Hit> rotatingTimeOfImpact(const Mover& a, const Mover& b, Interval span, double tolerance,
                                        bool stopsAtTouch, int& stepsLeft) {
  const double longest = lesser(1, 1 / greater(glm::length(a.travel.turn), glm::length(b.travel.turn)));
  double stride = longest;
  for (int step = 0;; step++) {
    const Snapshot first(a, span.min), second(b, span.min);
    const MinkowskiDifference difference{first.shape, second.shape};
    Gjk gjk = startGjk(difference);
    const auto [distance, normal] = separation(gjk, tolerance);
    // Shapes that start in contact may keep sliding along each other.
    const double floor = stopsAtTouch && (step > 0 || distance > tolerance) ? 0 : lesser(0, distance) - tolerance / 4;
    stopsAtTouch = floor == 0;
    const auto staysApart = [&] {
      const std::array<double, 2> ofA = first.reachesAfter(stride, normal), ofB = second.reachesAfter(stride, -normal);
      return -greater(ofA[0] + ofB[0], ofA[1] + ofB[1]) - difference.radii() >= floor;
    };
    const bool isThere = distance <= (stopsAtTouch ? tolerance / 2 : -tolerance / 2) || (step > 1 && --stepsLeft < 0);
    if (!isThere && span.min >= span.max) return std::nullopt;
    stride = lesser(lesser(4 * stride, longest), span.max - span.min);
    while (!isThere && span.min + stride > span.min && !staysApart()) stride /= 2;
    if (isThere || span.min + stride == span.min) return Hit{span.min, pointOnA(gjk, normal), normal};
    span.min = stride < span.max - span.min ? span.min + stride : span.max;
  }
}

}  // namespace hitmask::dim3
