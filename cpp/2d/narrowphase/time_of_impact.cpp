#include "2d/narrowphase/time_of_impact.hpp"

#include "2d/narrowphase/gjk.hpp"
#include "2d/narrowphase/separation.hpp"

// The signed distance is a convex function of time, so Newton's method, started before the impact, never overshoots it.
namespace hitmask {
namespace {

/// On a grazing path each step only halves the time left to the impact. Reaching this cap counts as a hit.
constexpr int maxSteps = 100;

struct Sample {
  double time;
  Separation apart;
};

class Approach {
 public:
  Approach(const Convex& fixed, const Convex& moving, Vec wholeMotion, double touching)
      : a(fixed), b(moving), motion(wholeMotion), tolerance(touching) {}

  /// Takes Newton steps towards the signed distance `aim`, and returns the first sample at or below `accepted`. Returns
  /// nullopt if there is none within `times`.
  std::optional<Sample> advance(Interval times, double aim, double accepted) const {
    Sample sample = at(times.min);
    for (int step = 0; step < maxSteps && sample.apart.distance > accepted; step++) {
      if (closingSpeed(sample) <= 0 || sample.time >= times.max) return std::nullopt;
      const double next = sample.time + (sample.apart.distance - aim) / closingSpeed(sample);
      // No valid shape is this far away, and squaring such coordinates could overflow.
      if (times.max == infinity && next * largest(motion) > 1e60) return std::nullopt;
      sample = at(std::min(next, times.max));
    }
    return sample;
  }

  /// Refines a sample that is within the tolerance of contact to the time of impact itself.
  Impact refine(Sample sample, Interval times) const {
    for (int step = 0; step < maxSteps && sample.apart.distance != 0 && closingSpeed(sample) > 0; step++) {
      const Sample next =
          at(std::clamp(sample.time + sample.apart.distance / closingSpeed(sample), times.min, times.max));
      if (!(std::abs(next.apart.distance) < std::abs(sample.apart.distance))) break;
      sample = next;
    }
    const ClosestPoints closest = closestOfCores(a, b, motion * sample.time);
    const double radii = a.rounding.radius + b.rounding.radius;
    if (!closest.isCornerToCorner || radii == 0 || sample.time == times.min) return {sample.time, sample.apart.normal};
    // Two rounded vertices are two circles, whose closed form keeps full precision on a grazing path.
    const double speed = glm::length(motion);
    const Vec ahead = motion / speed, offset = closest.pointB - closest.pointA;
    const double aside = std::clamp(cross(ahead, offset), -radii, radii);
    const double before = std::sqrt((radii - aside) * (radii + aside));
    return {std::clamp((-glm::dot(offset, ahead) - before) / speed, times.min, times.max),
            (perpendicular(ahead) * aside - ahead * before) / radii};
  }

 private:
  Sample at(double time) const { return {time, separation(a, b, motion * time, tolerance)}; }
  double closingSpeed(const Sample& sample) const { return -glm::dot(sample.apart.normal, motion); }

  const Convex& a;
  const Convex& b;
  Vec motion;
  double tolerance;
};

}  // namespace

std::optional<Impact> timeOfImpact(const Convex& a, const Convex& b, Vec motion, Interval times, double tolerance) {
  const Approach approach(a, b, motion, tolerance);
  const std::optional<Sample> near = approach.advance(times, 0, tolerance);
  return near ? std::optional(approach.refine(*near, times)) : std::nullopt;
}

bool penetratesDuring(const Convex& a, const Convex& b, Vec motion, Interval times, double tolerance) {
  return Approach(a, b, motion, tolerance).advance(times, -1.5 * tolerance, -tolerance).has_value();
}

double separationTime(const Convex& a, const Convex& b, Vec direction, double overlappingAt, double tolerance) {
  // Casts b backwards from the time at which the projections on the direction separate.
  const double clear = a.along(direction).max - b.along(direction).min;
  const std::optional<Impact> met =
      timeOfImpact(a, b, -direction, {-clear, std::max(-clear, -overlappingAt)}, tolerance);
  return met ? -met->time : clear;
}

}  // namespace hitmask
