#include "2d/narrowphase/approach.hpp"

#include "2d/narrowphase/gjk.hpp"
#include "2d/narrowphase/separation.hpp"

// The signed distance is convex in time, so Newton's method from before a meeting never passes it.
namespace hitmask {
namespace {

/// A tangent path halves its distance to the meeting at each step. At the cap it counts as met.
constexpr int maxSteps = 100;

struct Moment {
  double time;
  Separation apart;
};

class Approach {
 public:
  Approach(const Convex& fixed, const Convex& moving, Vec wholeMotion, double touching)
      : a(fixed), b(moving), motion(wholeMotion), tolerance(touching) {}

  /// The first step that comes within `accepted`, when aiming for the distance `aim`.
  std::optional<Moment> reach(Interval times, double aim, double accepted) const {
    Moment moment = at(times.min);
    for (int step = 0; step < maxSteps && moment.apart.distance > accepted; step++) {
      if (closingSpeed(moment) <= 0 || moment.time >= times.max) return std::nullopt;
      const double next = moment.time + (moment.apart.distance - aim) / closingSpeed(moment);
      // Nothing in range is this far, and the squares of its coordinates could overflow.
      if (times.max == infinity && next * largest(motion) > 1e60) return std::nullopt;
      moment = at(std::min(next, times.max));
    }
    return moment;
  }

  /// Takes a moment within the tolerance of a touch on to the touch itself.
  Meeting refine(Moment moment, Interval times) const {
    for (int step = 0; step < maxSteps && moment.apart.distance != 0 && closingSpeed(moment) > 0; step++) {
      const Moment next =
          at(std::clamp(moment.time + moment.apart.distance / closingSpeed(moment), times.min, times.max));
      if (!(std::abs(next.apart.distance) < std::abs(moment.apart.distance))) break;
      moment = next;
    }
    const Closest closest = closestOfCores(a, b, motion * moment.time);
    const double radii = a.rounding.radius + b.rounding.radius;
    if (!closest.isCornerToCorner || radii == 0 || moment.time == times.min) return {moment.time, moment.apart.normal};
    // Two circles have a closed form, which keeps all its digits on a tangent path.
    const double speed = glm::length(motion);
    const Vec ahead = motion / speed, offset = closest.pointB - closest.pointA;
    const double aside = std::clamp(cross(ahead, offset), -radii, radii);
    const double before = std::sqrt((radii - aside) * (radii + aside));
    return {std::clamp((-glm::dot(offset, ahead) - before) / speed, times.min, times.max),
            (perpendicular(ahead) * aside - ahead * before) / radii};
  }

 private:
  Moment at(double time) const { return {time, separation(a, b, motion * time, tolerance)}; }
  double closingSpeed(const Moment& moment) const { return -glm::dot(moment.apart.normal, motion); }

  const Convex& a;
  const Convex& b;
  Vec motion;
  double tolerance;
};

}  // namespace

std::optional<Meeting> firstTouch(const Convex& a, const Convex& b, Vec motion, Interval times, double tolerance) {
  const Approach approach(a, b, motion, tolerance);
  const std::optional<Moment> near = approach.reach(times, 0, tolerance);
  return near ? std::optional(approach.refine(*near, times)) : std::nullopt;
}

bool sinksIn(const Convex& a, const Convex& b, Vec motion, Interval times, double tolerance) {
  return Approach(a, b, motion, tolerance).reach(times, -1.5 * tolerance, -tolerance).has_value();
}

double partingTime(const Convex& a, const Convex& b, Vec direction, double overlappingAt, double tolerance) {
  // Comes back from where their projections part.
  const double clear = a.along(direction).max - b.along(direction).min;
  const std::optional<Meeting> met =
      firstTouch(a, b, -direction, {-clear, std::max(-clear, -overlappingAt)}, tolerance);
  return met ? -met->time : clear;
}

}  // namespace hitmask
