#include "2d/narrowphase/swept_sat.hpp"

#include <utility>

#include "2d/narrowphase/sat.hpp"

namespace hitmask {
namespace {

/// Narrows the times to those at which gap + rate * time is below the level.
void keepBelow(Interval& times, double gap, double rate, double level) {
  if (rate < 0) times.min = greater(times.min, (level - gap) / rate);
  if (rate > 0) times.max = lesser(times.max, (level - gap) / rate);
  if (rate == 0 && gap > level) times = {};
}

}  // namespace

SweptSat sweptSat(const Convex& a, const Convex& b, Vec motion, double tolerance) {
  const double speed = glm::length(motion);
  const Vec ahead = motion / speed, sideways = perpendicular(ahead);
  const Interval trackA = a.along(ahead), trackB = b.along(ahead), widthA = a.along(sideways),
                 widthB = b.along(sideways);
  const double sideGap = greater(widthB.min - widthA.max, widthA.min - widthB.max);
  SweptSat found;
  if (sideGap > tolerance) return found;

  // The axis along the motion comes first: no other axis bounds the times for collinear segments.
  const double first = (trackA.min - trackB.max) / speed, last = (trackA.max - trackB.min) / speed;
  const double margin = tolerance / speed;
  found = {{first - margin, last + margin}, {first + margin, last - margin}, first, last, -ahead, false, sideGap};
  if (sideGap >= -tolerance) found.overlapping = {};
  const double size = (last - first) * speed + (widthA.max - widthA.min) + (widthB.max - widthB.min);

  Axes axes;
  axes.addEdgesOf(a, b);
  double edgeEnter = -infinity;
  Vec edgeNormal(0);
  for (const Vec axis : axes.all()) {
    double gap = b.along(axis).min - a.along(axis).max, rate = glm::dot(motion, axis);
    // When b slides along an edge, the time of impact would be noise divided by noise, so the rate is taken as 0.
    if (std::abs(rate) * size <= tolerance * speed) gap += std::exchange(rate, 0) * (first + last) / 2;
    keepBelow(found.touching, gap, rate, tolerance);
    keepBelow(found.overlapping, gap, rate, -tolerance);
    if (rate > 0) found.leave = lesser(found.leave, -gap / rate);
    if (rate >= 0) continue;
    const double time = -gap / rate;
    if (std::abs(time - edgeEnter) <= margin) {
      // Where corners meet, the face that blocks least is taken, so that a box slides up the tip of a ramp.
      found.isAtCorner |= std::abs(cross(axis, edgeNormal)) > 1e-9;
      if (rate > glm::dot(motion, edgeNormal)) edgeNormal = axis;
    } else if (time > edgeEnter) {
      found.isAtCorner = false;
      edgeNormal = axis;
    }
    edgeEnter = greater(edgeEnter, time);
  }
  if (edgeEnter >= first - margin) {
    found.enter = lesser(edgeEnter, found.touching.max);
    found.normal = edgeNormal;
  }
  return found;
}

}  // namespace hitmask
