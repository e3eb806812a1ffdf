#include "2d/narrowphase/sat.hpp"

// A very short edge has no trustworthy direction, and its own shape may stick out past it. So a gap that an edge
// shows is confirmed against its own shape's projection.
namespace hitmask {
namespace {

double leastAlong(std::span<const Vec> points, Vec origin, Vec axis) {
  double least = infinity;
  for (const Vec point : points) least = lesser(least, glm::dot(point - origin, axis));
  return least;
}

/// Finds the least point of a ring along axes that turn steadily, by walking downhill from the last one.
class Descent {
 public:
  explicit Descent(std::span<const Vec> points) : ring(points) {
    if (ring.size() > Convex::maxCorners) noise = 4 * epsilon * largest(magnitudes(ring[0]) + boxAround(ring).size());
  }

  double least(Vec origin, Vec axis) {
    if (ring.size() <= Convex::maxCorners) return leastAlong(ring, origin, axis);
    double lowest = glm::dot(ring[at] - origin, axis);
    for (const std::size_t step : {std::size_t{1}, ring.size() - 1}) {
      for (std::size_t next = at, steps = 1; steps < ring.size(); steps++) {
        next = (next + step) % ring.size();
        const double height = glm::dot(ring[next] - origin, axis);
        if (height > lowest + noise) break;
        if (height >= lowest) continue;
        lowest = height;
        at = next;
      }
    }
    return lowest;
  }

 private:
  std::span<const Vec> ring;
  std::size_t at = 0;
  double noise = 0;
};

[[gnu::noinline]] AxisGap widestAcross(std::span<const Vec> own, std::span<const Vec> other, Vec shift) {
  AxisGap widest;
  Descent intoOther(other), outOfOwn(own);
  forEachEdge(own, [&](Vec start, Vec outward) {
    const Vec axis = unit(outward);
    double gap = intoOther.least(start - shift, axis);
    if (gap > widest.gap) gap += outOfOwn.least(start, -axis);
    if (gap > widest.gap) widest = {gap, axis};
  });
  return widest;
}

[[gnu::always_inline]] inline bool partsFrom(std::span<const Vec> own, std::span<const Vec> other, double tolerance) {
  Vec start = own.back();
  for (const Vec end : own) {
    const Vec outward = perpendicular(start - end);
    const double limit = -tolerance * largest(outward);
    // Most edges face away, and either of two opposite points tells so.
    const double sample = lesser(glm::dot(other[0] - end, outward), glm::dot(other[other.size() / 2] - end, outward));
    start = end;
    if (sample < limit || outward == Vec(0)) continue;
    const double gap = leastAlong(other, end, outward);
    if (gap >= limit && gap + leastAlong(own, end, -outward) >= limit) return true;
  }
  return false;
}

}  // namespace

AxisGap widestGap(const Convex& a, const Convex& b, Vec shift) {
  const AxisGap acrossA = widestAcross(a.points(), b.points(), shift);
  const AxisGap acrossB = widestAcross(b.points(), a.points(), -shift);
  return acrossB.gap > acrossA.gap ? AxisGap{acrossB.gap, -acrossB.axis} : acrossA;
}

bool hasPartingEdge(std::span<const Vec> a, std::span<const Vec> b, double tolerance) {
  return partsFrom(a, b, tolerance) || partsFrom(b, a, tolerance);
}

void Axes::addEdgesOf(const Convex& a, const Convex& b) {
  forEachEdge(a.points(), [&](Vec, Vec outward) { add(unit(outward)); });
  forEachEdge(b.points(), [&](Vec, Vec outward) { add(-unit(outward)); });
}

}  // namespace hitmask
