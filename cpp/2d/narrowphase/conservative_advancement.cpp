#include "2d/narrowphase/conservative_advancement.hpp"

#include "2d/geometry/placement.hpp"
#include "2d/narrowphase/separation.hpp"

namespace hitmask {
namespace {

/// A shape and its centre of rotation at some time during its motion.
struct ShapeAtTime {
  Convex shape;
  const Motion& motion;
  Vec centre;

  ShapeAtTime(const Convex& start, const Motion& own, double time)
      : shape(own.apply(start, time)), motion(own), centre(own.centreAt(time)) {}
};

/// The time at which gap + rate * t - acceleration * t^2 / 2 reaches 0.
double timeToClose(double gap, double rate, double acceleration) {
  const double root = std::sqrt(rate * rate + 2 * acceleration * gap);
  if (rate < 0) return 2 * gap / (root - rate);
  return acceleration > 0 ? (rate + root) / acceleration : infinity;
}

/// A lower bound on how long `other` stays more than `level` beyond the supporting line of `owner` with that normal.
/// The line moves with `owner`. Gaps count as at least `least`, so that the step is never zero.
[[gnu::noinline]] double timeAbove(const ShapeAtTime& owner, const ShapeAtTime& other, Vec normal, double level,
                                   double least) {
  const Vec between = other.centre - owner.centre, velocity = other.motion.shift - owner.motion.shift;
  const double spin = owner.motion.turn, relativeSpin = other.motion.turn - spin, speed = glm::length(velocity);
  const double line = owner.shape.along(normal).max + other.shape.rounding.radius + level;
  const Rounding& rounding = other.shape.rounding;
  // An ellipse's support point slides along it as it turns. A bound on its radius of curvature accounts for that.
  const double curvatureRadius = rounding.isEllipse ? rounding.ellipseSize() * rounding.ellipseSize() *
                                                          rounding.ellipseSize() / glm::determinant(rounding.ellipse)
                                                    : 0;
  const double centreAcceleration = spin * spin * (glm::length(between) + speed) + 2 * std::abs(spin) * speed;

  double time = infinity;
  for (const Vec corner : other.shape.points()) {
    const Vec point = corner + rounding.ellipseSupport(-normal), arm = point - other.centre;
    const double gap = std::max(glm::dot(point, normal) - line, least);
    const double rate = glm::dot(normal, velocity + perpendicular(arm * relativeSpin - between * spin));
    const double acceleration = centreAcceleration + relativeSpin * relativeSpin * glm::distance(corner, other.centre);
    const double smooth = timeToClose(gap, rate, acceleration + relativeSpin * relativeSpin * curvatureRadius);
    // For a very flat ellipse, a better bound lets the support point be anywhere on the ellipse.
    const double flat = rounding.isEllipse
                            ? timeToClose(gap, rate - 2 * std::abs(relativeSpin) * rounding.ellipseSize(), acceleration)
                            : 0;
    time = std::min(time, std::max(smooth, flat));
  }
  return time;
}

/// Both shapes, and their separation, at one time.
struct Snapshot {
  ShapeAtTime a;
  ShapeAtTime b;
  Separation apart;
  double tolerance;

  [[gnu::noinline]] Snapshot(const MovingPair& pair, double time)
      : a(pair.a, pair.motionA, time),
        b(pair.b, pair.motionB, time),
        apart(separation(a.shape, b.shape, Vec(0), pair.tolerance)),
        tolerance(pair.tolerance) {}

  double safeStep(double level) const {
    return std::max(timeAbove(a, b, apart.normal, level, sideMargin * tolerance / 8),
                    timeAbove(b, a, -apart.normal, level, sideMargin * tolerance / 8));
  }
};

}  // namespace

[[gnu::noinline]] Convex Motion::apply(const Convex& shape, double time) const {
  const Linear rotation = rotationBy(turn * time);
  Convex moved = shape;
  for (int i = 0; i < shape.count; i++) moved.corners[i] = centreAt(time) + rotation * (shape.corners[i] - centre);
  if (shape.rounding.isEllipse) moved.rounding.ellipse = rotation * shape.rounding.ellipse;
  return moved;
}

double MovingPair::clearUntil(double limit) const {
  double time = 0;
  for (int step = 0; step < 6 && time <= limit; step++) {
    const Snapshot now(*this, time);
    if (now.apart.distance <= 2 * tolerance) break;
    time += now.safeStep(tolerance);
  }
  return time;
}

double MovingPair::lastClearMoment(double limit, int& budget) const {
  // Zero-width shapes can pass through each other without ever penetrating, so for those, reaching contact is a hit.
  const double margin = a.isThin() && b.isThin() && a.count + b.count > 2 ? sideMargin * tolerance : 0;
  bool hasSide = false;
  double clear = 0;
  for (double time = 0;;) {
    const Snapshot now(*this, time);
    const double distance = now.apart.distance;
    if (distance < -tolerance || (hasSide && distance <= margin / 4)) return clear;
    hasSide = margin > 0 && distance > margin / 4;
    if (distance >= (hasSide ? margin / 2 : -tolerance / 2)) clear = time;
    if (budget <= 0) return clear;
    if (time >= limit) return infinity;
    budget--;
    // Aims for contact first, and only then for penetration, so that the last clear time is close to the overlap.
    const double beyond = hasSide ? 0 : -1.5 * tolerance;
    time = std::min(limit, time + now.safeStep(distance > tolerance / 2 ? margin : beyond));
  }
}

}  // namespace hitmask
