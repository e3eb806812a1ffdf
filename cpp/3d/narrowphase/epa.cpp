#include "3d/narrowphase/epa.hpp"

#include "3d/geometry/polytope.hpp"
#include "base/sort_key.hpp"
#include "math/exact.hpp"

namespace hitmask::dim3 {
namespace {

/// At either limit the result still separates the shapes, but may not be the shortest translation that does.
constexpr int maxSteps = 1 << 16;
constexpr int maxSmoothSteps = 1 << 10;

class Epa {
 public:
  explicit Epa(const Gjk& gjk) : difference(gjk.difference), best{gjk.gap, gjk.normal} {
    start.reserve(32);
    for (int i = 0; i < gjk.count; i++) start.push_back(gjk.vertices[i].at);
    for (const Vec point : start) rounder = greater(rounder, 6 * largest(point));
    for (Vec& point : start) point = snapped(point);
  }

  Separation run(double threshold) {
    if (!completeTetrahedron()) return best;
    Polytope polytope(std::move(start), {0, 1, 2, 3});
    SortKeyQueue nearest;
    nearest.reserve(64);
    const double precision = difference.precision();
    for (int steps = difference.hasOvals() ? maxSmoothSteps : maxSteps, queued = 0;
         steps > 0 && !(best.distance >= threshold);) {
      for (; queued < std::ssize(polytope.faces); queued++) {
        const Polytope::Face& face = polytope.faces[queued];
        const double length = glm::length(face.normal),
                     depth = dot(face.normal, polytope.points[face.corners[0]]) / length;
        if (depth < -best.distance) nearest.push({depth, length, queued});
      }
      if (nearest.isEmpty()) break;
      const auto [depth, length, face] = nearest.pop();
      if (polytope.faces[face].isRemoved) continue;
      if (-depth < threshold) break;
      const Vec point = support(polytope.faces[face].normal / -length);
      if (-best.distance - depth <= precision + epsilon * (8 * largest(point) + rounder)) break;
      if (!polytope.sees(face, point)) {
        // The face lies on the boundary of the Minkowski difference, but its normal is imprecise. Across a wide shape
        // such as a floor, a tiny tilt spoils the gap measured at the support point, so use the face's own depth.
        const Vec normal = polytope.faces[face].normal / -length;
        if (-dot(point, normal) - depth < 1e-10 * largest(point) && -depth > best.distance) best = {-depth, normal};
        continue;
      }
      polytope.points.push_back(point);
      polytope.addPoint(static_cast<int>(polytope.points.size()) - 1, face);
      steps--;
    }
    return best;
  }

 private:
  /// The support point that is lowest along a unit axis. Its projection is the gap on that axis, and updates `best`.
  [[gnu::noinline]] Vec support(Vec axis) {
    const Vec point = difference.lowestSupport(axis).at;
    if (dot(point, axis) > best.distance) best = {dot(point, axis), axis};
    return snapped(point);
  }

  /// Snaps a point to a common grid, moving it by a few rounding errors at most. Faces of a Minkowski difference are
  /// often coplanar, which needs exact orientation tests, and those are four times faster if subtractions are exact.
  Vec snapped(Vec point) const { return (point + rounder) - rounder; }

  /// Grows GJK's simplex into a tetrahedron. False if the Minkowski difference is flat: then `best` is final.
  [[clang::minsize]] bool completeTetrahedron() {
    if (start.size() == 4 && orientation(start[0], start[1], start[2], start[3]) != 0) return true;
    const Vector<Vec> known = start;
    start.resize(1);
    // The first `freeCount` columns are perpendicular to the span of the points so far.
    Linear free(1);
    for (int freeCount = 3; freeCount > 0; freeCount--) {
      const auto asideOf = [&](Vec point) {
        Vec own = (point - start[0]) * free;
        for (int axis = freeCount; axis < 3; axis++) own[axis] = 0;
        return own;
      };
      Vec farthest = start[0];
      for (int way = 0; way < 2 * freeCount + static_cast<int>(known.size()); way++) {
        const Vec point =
            way < 2 * freeCount ? support(free[way / 2] * (way % 2 == 0 ? 1.0 : -1.0)) : known[way - 2 * freeCount];
        if (squared(asideOf(point)) > squared(asideOf(farthest))) farthest = point;
      }
      const Vec aside = asideOf(farthest);
      if (largest(aside) <= 8 * epsilon * greater(largest(farthest), largest(start[0]))) return false;
      start.push_back(farthest);
      free = freeCount == 3 ? basisAbout(safeUnit(aside))
                            : Linear(free * safeUnit(Vec(-aside.y, aside.x, 0)), Vec(0), Vec(0));
    }
    return orientation(start[0], start[1], start[2], start[3]) != 0;
  }

  const MinkowskiDifference& difference;
  Separation best;
  Vector<Vec> start;
  /// Adding and subtracting this snaps a coordinate to the grid. Its minimum keeps the exact tests from underflowing.
  double rounder = underflowBias;
};

}  // namespace

Separation runEpa(const Gjk& gjk, double threshold) {
  return Epa(gjk).run(threshold);
}

}  // namespace hitmask::dim3
