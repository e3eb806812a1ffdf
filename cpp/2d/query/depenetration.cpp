#include "2d/query/depenetration.hpp"

#include <numbers>

#include "2d/narrowphase/sat.hpp"
#include "2d/narrowphase/separation.hpp"
#include "2d/narrowphase/witness.hpp"
#include "2d/query/search.hpp"

// A move parts two convex pieces if it lies beyond one of a few lines. So the shortest move that parts all pairs can
// be found by branch and bound: take the shortest move that keeps to the lines chosen so far, and if some pair still
// overlaps there, try each of that pair's lines. A deep overlap involves too many pairs for that, and gets the best
// of many directions. Both can overlook a tight pocket, which pushing out of one pair after another finds.
namespace hitmask {
namespace {

constexpr int maxTrials = 40;
/// Overlapping pairs that a trial looks at to find a deep one.
constexpr int maxPairs = 24;
constexpr int directionCount = 16;
constexpr int refinements = 5;

struct Obstacle {
  Convex a;
  Convex b;
  Separation apart{infinity};
  double tolerance = 0;
  /// How far beyond its lines a move must go.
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

/// Allows the moves m with dot(m, normal) >= offset that its parent allows.
struct Choice {
  Vec normal{1, 0};
  double offset = 0;
  int parent = -1;
  /// The shortest of them.
  Vec move{0};
};

class LineSearch {
 public:
  /// Adds the ways past an obstacle that was met at that choice's move.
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
      add({axis, glm::dot(choices[parent].move, axis) + depth, parent}, obstacle.tolerance / 4);
    }
  }

  bool isExhausted() const { return queue.isEmpty(); }
  int takeShortest() { return queue.pop().index; }
  const Choice& operator[](int index) const { return choices[index]; }

 private:
  /// The parent's move is on the wrong side of the new line, so the new shortest move lies on that line.
  void add(Choice choice, double slack) {
    const Vec foot = choice.normal * choice.offset, along = perpendicular(choice.normal);
    Interval slides{-infinity, infinity};
    for (int index = choice.parent; index > 0; index = choices[index].parent) {
      const Choice& earlier = choices[index];
      const double rate = glm::dot(earlier.normal, along), lack = earlier.offset - glm::dot(earlier.normal, foot);
      if (rate > 1e-9) slides.min = std::max(slides.min, lack / rate);
      if (rate < -1e-9) slides.max = std::min(slides.max, lack / rate);
    }
    choice.move = foot + along * std::max(slides.min, std::min(slides.max, 0.0));
    for (int index = choice.parent; index > 0; index = choices[index].parent) {
      if (glm::dot(choices[index].normal, choice.move) < choices[index].offset - slack) return;
    }
    // Nearly opposite lines meet farther off than any shape reaches.
    if (!(largest(choice.move) < maxCoordinate / 4)) return;
    queue.push({glm::length(choice.move), 0, static_cast<int>(choices.size())});
    choices.push_back(choice);
  }

  Vector<Choice> choices{Choice()};
  SortKeyQueue queue;
};

LinearDepenetration depenetrateAlong(Vec direction, const PlacedShape& a, const PlacedShape& b, double limit) {
  LinearDepenetration exit{direction};
  exit.advance(a, b, limit);
  return exit;
}

/// All directions advance together, so the cost follows the shortest way out and not the longest.
LinearDepenetration bestOfDirections(const PlacedShape& a, const PlacedShape& b, Vec hint, double shortest) {
  constexpr double spacing = 2 * std::numbers::pi / directionCount;
  std::array<LinearDepenetration, directionCount + 1> exits{LinearDepenetration{hint}};
  for (int i = 0; i < directionCount; i++) exits[i + 1].direction = toVec(direction(i * spacing));
  LinearDepenetration best{hint, infinity};
  const auto consider = [&](const LinearDepenetration& exit) {
    if (exit.isOut && exit.distance < best.distance) best = exit;
  };
  for (double limit = 2 * shortest; !best.isOut;) {
    double least = infinity;
    for (LinearDepenetration& exit : exits) {
      exit.advance(a, b, std::min(limit, best.distance));
      consider(exit);
      least = std::min(least, exit.distance);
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

/// An exit that is not out, unless the pushes end in a free spot within the limit.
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

LinearDepenetration searchLines(const PlacedShape& a, const PlacedShape& b, Obstacle obstacle) {
  Vec hint = obstacle.apart.normal;
  double shortest = 0;
  LineSearch lines;
  for (int trial = 0, choice = 0; trial < maxTrials; trial++) {
    lines.branch(choice, obstacle);
    if (lines.isExhausted()) break;
    choice = lines.takeShortest();
    const Vec move = lines[choice].move;
    shortest = glm::length(move);
    hint =
        shortest == 0 || move == lines[choice].normal * lines[choice].offset ? lines[choice].normal : move / shortest;
    obstacle = deepestPair(a, b.movedBy(move));
    if (obstacle.apart.distance < infinity) continue;
    // Rounding the direction can make it miss a slot that fits exactly.
    const LinearDepenetration exit = depenetrateAlong(hint, a, b, 2 * shortest);
    if (exit.isOut) return exit;
    break;
  }
  return bestOfDirections(a, b, hint, shortest);
}

}  // namespace

Depenetration findDepenetration(const PlacedShape& a, const PlacedShape& b) {
  const Obstacle obstacle = deepestPair(a, b);
  if (obstacle.apart.distance == infinity) return {};
  const LinearDepenetration exit = searchLines(a, b, obstacle);
  const bool isLong = exit.distance > 4 * (obstacle.margin - obstacle.apart.distance);
  const LinearDepenetration pocket =
      isLong ? pushIntoPocket(a, b, obstacle, 0.9 * exit.distance) : LinearDepenetration();
  return {pocket.isOut ? pocket : exit, sharedPoint(obstacle.a, obstacle.b)};
}

}  // namespace hitmask
