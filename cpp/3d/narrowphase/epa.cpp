#include "3d/narrowphase/epa.hpp"

#include "3d/geometry/polytope.hpp"
#include "base/sort_key.hpp"
#include "math/exact.hpp"

namespace hitmask::dim3 {
namespace {

/// At either cap the answer is a move that parts them, but perhaps not the shortest.
constexpr int maxSteps = 1 << 16;
constexpr int maxSmoothSteps = 1 << 10;

class Expansion {
 public:
  explicit Expansion(const Gjk& gjk) : difference(gjk.difference), best{gjk.gap, gjk.normal} {
    start.reserve(32);
    for (int i = 0; i < gjk.count; i++) start.push_back(gjk.vertices[i].at);
    for (const Vec point : start) rounder = greater(rounder, 6 * largest(point));
    for (Vec& point : start) point = snapped(point);
  }

  Separation run(double threshold) {
    if (!fillOut()) return best;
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
      if (polytope.faces[face].isGone) continue;
      if (-depth < threshold) break;
      const Vec point = probe(polytope.faces[face].normal / -length);
      if (-best.distance - depth <= precision + epsilon * (8 * largest(point) + rounder)) break;
      if (!polytope.sees(face, point)) {
        // It is a face of the difference, but its normal is rough. Across a wide floor, a little is enough to spoil a
        // gap.
        const Vec normal = polytope.faces[face].normal / -length;
        if (-dot(point, normal) - depth < 1e-10 * largest(point) && -depth > best.distance) best = {-depth, normal};
        continue;
      }
      polytope.points.push_back(point);
      polytope.join(static_cast<int>(polytope.points.size()) - 1, face);
      steps--;
    }
    return best;
  }

 private:
  /// The least point along a unit axis. Its height is a gap.
  [[gnu::noinline]] Vec probe(Vec axis) {
    const Vec point = difference.leastAlong(axis).at;
    if (dot(point, axis) > best.distance) best = {dot(point, axis), axis};
    return snapped(point);
  }

  /// Faces of a difference are often coplanar, which takes exact signs. Those are four times as quick for points on one
  /// grid, whose differences are exact. This moves a point by a few roundings at most.
  Vec snapped(Vec point) const { return (point + rounder) - rounder; }

  /// Makes a tetrahedron of the simplex. False if the difference is flat, and then the best gap is across it.
  [[clang::minsize]] bool fillOut() {
    if (start.size() == 4 && orientation(start[0], start[1], start[2], start[3]) != 0) return true;
    const Vector<Vec> known = start;
    start.resize(1);
    // The directions that are square to the points so far come first.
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
            way < 2 * freeCount ? probe(free[way / 2] * (way % 2 == 0 ? 1.0 : -1.0)) : known[way - 2 * freeCount];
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

  const Difference& difference;
  Separation best;
  Vector<Vec> start;
  /// At the least, it keeps the products of exact signs from underflowing.
  double rounder = finestRounder;
};

}  // namespace

Separation expand(const Gjk& gjk, double threshold) {
  return Expansion(gjk).run(threshold);
}

}  // namespace hitmask::dim3
