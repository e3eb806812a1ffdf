#include "2d/narrowphase/sat.hpp"

// A very short edge has an unreliable normal, and its own shape may stick out past it. So a gap found across an edge is
// confirmed against the projection of the edge's own shape.
namespace hitmask {
namespace {

double minProjection(std::span<const Vec> points, Vec origin, Vec axis) {
  double least = infinity;
  for (const Vec point : points) least = lesser(least, glm::dot(point - origin, axis));
  return least;
}

/// Finds the minimum projection of a convex ring on a series of steadily turning axes. A large ring is searched by hill
/// climbing from the previous result, a small one by brute force.
class HillClimber {
 public:
  explicit HillClimber(std::span<const Vec> points) : ring(points) {
    if (ring.size() > Convex::maxCorners) noise = 4 * epsilon * largest(magnitudes(ring[0]) + boxAround(ring).size());
  }

  double least(Vec origin, Vec axis) {
    if (ring.size() <= Convex::maxCorners) return minProjection(ring, origin, axis);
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
  HillClimber intoOther(other), outOfOwn(own);
  forEachEdge(own, [&](Vec start, Vec outward) {
    const Vec axis = unit(outward);
    double gap = intoOther.least(start - shift, axis);
    if (gap > widest.gap) gap += outOfOwn.least(start, -axis);
    if (gap > widest.gap) widest = {gap, axis};
  });
  return widest;
}

[[gnu::always_inline]] inline bool separatesFrom(std::span<const Vec> own, std::span<const Vec> other,
                                                 double tolerance) {
  Vec start = own.back();
  for (const Vec end : own) {
    const Vec outward = perpendicular(start - end);
    const double limit = -tolerance * largest(outward);
    // Early out: most edges do not separate, and one of two opposite vertices of the other shape usually shows that.
    const double sample = lesser(glm::dot(other[0] - end, outward), glm::dot(other[other.size() / 2] - end, outward));
    start = end;
    if (sample < limit || outward == Vec(0)) continue;
    const double gap = minProjection(other, end, outward);
    if (gap >= limit && gap + minProjection(own, end, -outward) >= limit) return true;
  }
  return false;
}

}  // namespace

AxisGap widestGap(const Convex& a, const Convex& b, Vec shift) {
  const AxisGap acrossA = widestAcross(a.points(), b.points(), shift);
  const AxisGap acrossB = widestAcross(b.points(), a.points(), -shift);
  return acrossB.gap > acrossA.gap ? AxisGap{acrossB.gap, -acrossB.axis} : acrossA;
}

bool hasSeparatingEdge(std::span<const Vec> a, std::span<const Vec> b, double tolerance) {
  return separatesFrom(a, b, tolerance) || separatesFrom(b, a, tolerance);
}

void Axes::addEdgesOf(const Convex& a, const Convex& b) {
  forEachEdge(a.points(), [&](Vec, Vec outward) { add(unit(outward)); });
  forEachEdge(b.points(), [&](Vec, Vec outward) { add(-unit(outward)); });
}

}  // namespace hitmask
