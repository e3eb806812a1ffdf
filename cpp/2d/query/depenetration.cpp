#include "2d/query/depenetration.hpp"

#include <numbers>

#include "2d/narrowphase/sat.hpp"
#include "2d/narrowphase/separation.hpp"
#include "2d/narrowphase/witness.hpp"
#include "2d/query/search.hpp"

// A translation separates two convex pieces if it lies in one of a few half-planes, one for each SAT axis. So branch
// and bound finds the shortest translation that separates all pairs: take the shortest one within the half-planes
// chosen so far, and if some pair still overlaps there, branch on that pair's half-planes.
//
// A deep overlap involves too many pairs for that, and falls back on the best of several sampled directions. Both
// methods can miss a tight pocket of free space, so a third pushes out of one pair after another.
namespace hitmask {
namespace {

constexpr int maxTrials = 40;
/// How many overlapping pairs deepestPair() examines at most.
constexpr int maxPairs = 24;
constexpr int directionCount = 16;
constexpr int refinements = 5;

/// A pair of pieces that must be separated. An infinite distance means that there is no such pair.
struct Obstacle {
  Convex a;
  Convex b;
  Separation apart{infinity};
  double tolerance = 0;
  /// Extra clearance beyond the pair's half-planes, which keeps a point or line off the seams between pieces.
  double margin = 0;
};

Obstacle deepestPair(const PlacedShape& a, const PlacedShape& b) {
  Obstacle deepest;
  int seen = 0;
  forEachNearPair(a, b, a.placement.anchor, [&](const ShapePair& pair, const Piece& ofA, const Piece& ofB) {
    const double tolerance = pair.tolerance;
    const Separation apart = separation(ofA.shape, ofB.shape, Vec(0), tolerance);
    if (apart.distance >= (pair.hasSeams() ? 2 * tolerance : -tolerance / 2)) return true;
    if (apart.distance < deepest.apart.distance) {
      deepest = {ofA.shape, ofB.shape, apart, tolerance, pair.hasSeams() ? 4 * tolerance : 0};
    }
    return ++seen < maxPairs;
  });
  return deepest;
}

/// A node of the branch and bound. It allows the translations m that its parent allows and that satisfy dot(m, normal)
/// >= offset.
struct Constraint {
  Vec normal{1, 0};
  double offset = 0;
  int parent = -1;
  /// The shortest allowed translation.
  Vec move{0};
};

class HalfPlaneSearch {
 public:
  /// Adds a child for each axis that can separate the obstacle, which was found at the parent's translation.
  void branch(int parent, const Obstacle& obstacle) {
    Axes axes;
    axes.addEdgesOf(obstacle.a, obstacle.b);
    if (obstacle.a.rounding.isRound() || obstacle.b.rounding.isRound() || obstacle.a.count + obstacle.b.count < 4) {
      const Vec normal = obstacle.apart.normal;
      for (const Vec axis : {normal, perpendicular(normal), -perpendicular(normal), -normal}) axes.add(axis);
    }
    for (int i = 0; i < axes.count; i++) {
      const Vec axis = axes.list[i];
      if (std::ranges::count(axes.all().first(i), axis) > 0) continue;
      const double depth = obstacle.a.along(axis).max - obstacle.b.along(axis).min + obstacle.margin;
      add({axis, glm::dot(constraints[parent].move, axis) + depth, parent}, obstacle.tolerance / 4);
    }
  }

  bool isExhausted() const { return queue.isEmpty(); }
  int takeShortest() { return queue.pop().index; }
  const Constraint& operator[](int index) const { return constraints[index]; }

 private:
  /// Queues the constraint if it is feasible. The parent's translation violates the new half-plane, so the new optimum
  /// lies on that half-plane's boundary.
  void add(Constraint constraint, double slack) {
    const Vec foot = constraint.normal * constraint.offset, along = perpendicular(constraint.normal);
    Interval slides{-infinity, infinity};
    for (int index = constraint.parent; index > 0; index = constraints[index].parent) {
      const Constraint& earlier = constraints[index];
      const double rate = glm::dot(earlier.normal, along), shortfall = earlier.offset - glm::dot(earlier.normal, foot);
      if (rate > 1e-9) slides.min = std::max(slides.min, shortfall / rate);
      if (rate < -1e-9) slides.max = std::min(slides.max, shortfall / rate);
    }
    constraint.move = foot + along * std::max(slides.min, std::min(slides.max, 0.0));
    for (int index = constraint.parent; index > 0; index = constraints[index].parent) {
      if (glm::dot(constraints[index].normal, constraint.move) < constraints[index].offset - slack) return;
    }
    // Nearly opposite half-planes intersect too far away to be of use.
    if (!(largest(constraint.move) < maxCoordinate / 4)) return;
    queue.push({glm::length(constraint.move), 0, static_cast<int>(constraints.size())});
    constraints.push_back(constraint);
  }

  Vector<Constraint> constraints{Constraint()};
  SortKeyQueue queue;
};

LinearDepenetration depenetrateAlong(Vec direction, const PlacedShape& a, const PlacedShape& b, double limit) {
  LinearDepenetration push{direction};
  push.advance(a, b, limit);
  return push;
}

/// The shortest push among the hint and evenly spaced directions, refined by halving the angle. All directions advance
/// together, so the cost depends on the shortest push and not on the longest.
LinearDepenetration bestOfDirections(const PlacedShape& a, const PlacedShape& b, Vec hint, double shortest) {
  constexpr double spacing = 2 * std::numbers::pi / directionCount;
  std::array<LinearDepenetration, directionCount + 1> pushes{LinearDepenetration{hint}};
  for (int i = 0; i < directionCount; i++) pushes[i + 1].direction = toVec(direction(i * spacing));
  LinearDepenetration best{hint, infinity};
  const auto consider = [&](const LinearDepenetration& push) {
    if (push.isSeparated && push.distance < best.distance) best = push;
  };
  for (double limit = 2 * shortest; !best.isSeparated;) {
    double least = infinity;
    for (LinearDepenetration& push : pushes) {
      push.advance(a, b, std::min(limit, best.distance));
      consider(push);
      least = std::min(least, push.distance);
    }
    limit = 2 * least;
  }
  for (int round = 1; round <= refinements; round++) {
    const Vec centre = best.direction, turn = toVec(direction(spacing / (1 << round)));
    for (const double side : {-1.0, 1.0}) {
      consider(depenetrateAlong(centre * turn.x + perpendicular(centre) * (side * turn.y), a, b, best.distance));
    }
  }
  return best;
}

/// Pushes b out of its deepest pair repeatedly. The result's isSeparated is false unless that reaches a free spot
/// within the limit.
LinearDepenetration pushIntoPocket(const PlacedShape& a, const PlacedShape& b, Obstacle obstacle, double limit) {
  Vec move(0);
  for (int push = 0; push < maxTrials; push++) {
    move += obstacle.apart.normal * (obstacle.margin - obstacle.apart.distance);
    if (!(glm::length(move) > 0 && glm::length(move) < limit)) break;
    obstacle = deepestPair(a, b.movedBy(move));
    if (obstacle.apart.distance == infinity) return depenetrateAlong(unit(move), a, b, limit);
  }
  return {};
}

LinearDepenetration searchHalfPlanes(const PlacedShape& a, const PlacedShape& b, Obstacle obstacle) {
  Vec hint = obstacle.apart.normal;
  double shortest = 0;
  HalfPlaneSearch search;
  for (int trial = 0, constraint = 0; trial < maxTrials; trial++) {
    search.branch(constraint, obstacle);
    if (search.isExhausted()) break;
    constraint = search.takeShortest();
    const Vec move = search[constraint].move;
    shortest = glm::length(move);
    hint = shortest == 0 || move == search[constraint].normal * search[constraint].offset ? search[constraint].normal
                                                                                          : move / shortest;
    obstacle = deepestPair(a, b.movedBy(move));
    if (obstacle.apart.distance < infinity) continue;
    // Round-off in the direction can make the push miss a slot that fits exactly.
    const LinearDepenetration push = depenetrateAlong(hint, a, b, 2 * shortest);
    if (push.isSeparated) return push;
    break;
  }
  return bestOfDirections(a, b, hint, shortest);
}

}  // namespace

Depenetration findDepenetration(const PlacedShape& a, const PlacedShape& b) {
  const Obstacle obstacle = deepestPair(a, b);
  if (obstacle.apart.distance == infinity) return {};
  const LinearDepenetration push = searchHalfPlanes(a, b, obstacle);
  const bool isLong = push.distance > 4 * (obstacle.margin - obstacle.apart.distance);
  const LinearDepenetration pocket =
      isLong ? pushIntoPocket(a, b, obstacle, 0.9 * push.distance) : LinearDepenetration();
  return {pocket.isSeparated ? pocket : push, sharedPoint(obstacle.a, obstacle.b)};
}

}  // namespace hitmask
