#include "3d/query/depenetration.hpp"

#include "3d/query/inside.hpp"
#include "3d/query/near_pairs.hpp"
#include "3d/query/overlap.hpp"
#include "3d/query/sweep.hpp"

namespace hitmask::dim3 {
namespace {

/// A heuristic search for the minimum translation. Each candidate direction is probed by overlap tests, up to the best
/// depth so far. If b is free there, a sweep back finds the contact surface, whose normal is the next candidate.
class Depenetration {
 public:
  Depenetration(const ShapeView& first, const ShapeView& second)
      : a(first.placed), b(second.placed), tolerance(touchTolerance(first, second)) {
    // The first solution is the shortest move along a world axis that separates the AABBs.
    const Box ofA = first.box(), ofB = second.box();
    for (int way = 0; way < 6; way++) {
      const int axis = way / 2;
      const double length = way % 2 == 0 ? ofA.max[axis] - ofB.min[axis] : ofB.max[axis] - ofA.min[axis];
      if (length < depth) std::tie(depth, normal) = std::pair(length, Linear(way % 2 == 0 ? 1 : -1)[axis]);
    }
    depth = greater(depth, 2 * tolerance);
    directions.push_back(safeUnit(ofB.centre() - ofA.centre()));
  }

  Separation run() {
    gatherDirections();
    for (int way = 0; way < 27; way++) {
      const int x = way % 3, y = way / 3 % 3, z = way / 9;
      if (way != 13) directions.push_back(unit(Vec(x, y, z) - 1.0));
    }
    settle(normal, depth);
    for (const Vec direction : directions) tryDirection(direction);
    for (double angle = 0.5, rounds = 0; angle > 0.01 && rounds < 24; rounds++) {
      const Linear around = basisAbout(normal);
      const auto improves = [&](Vec aside) { return tryDirection(unit(around[2] + aside * angle)); };
      if (!std::ranges::any_of(std::array{around[0], around[1], -around[0], -around[1]}, improves)) angle /= 3;
    }
    // The shapes may also be apart at a shorter distance in this direction.
    for (int eighths = 1; eighths < 8; eighths++) {
      if (!isFree(normal * (depth * eighths / 8))) continue;
      depth = sweptBack(normal, depth * eighths / 8).first;
      break;
    }
    return {-depth, normal};
  }

 private:
  bool isFree(Vec move) const { return !overlaps(a, b.movedBy(move)); }

  /// Collects candidate directions: the contact normals and triangle normals of the most deeply overlapping pieces.
  void gatherDirections() {
    Vector<SortKey> order;
    Vector<Vec> ways;
    Vec sum(0);
    forEachNearPair(a, b, a.placement.anchor, 0, [&](const ShapePair& pair, const Convex& ofA, const Convex& ofB) {
      const MinkowskiDifference difference{ofA, ofB};
      Gjk gjk = startGjk(difference);
      if (!isNearerThan(gjk, pair.tolerance)) return true;
      const auto [distance, way] = separation(gjk, pair.tolerance);
      const auto add = [&](Vec direction) {
        order.push_back({distance, 0, static_cast<int>(ways.size())});
        ways.push_back(direction);
      };
      add(way);
      sum -= way * distance;
      for (const double sign : {1, -1}) {
        if (pair.a.mesh != nullptr) add(safeUnit(normalOf(ofA)) * sign);
        if (pair.b.mesh != nullptr) add(safeUnit(normalOf(ofB)) * sign);
      }
      return ways.size() < 1024;
    });
    sortByKey(order);
    if (!order.empty()) deepest = -order[0].key;
    directions.push_back(safeUnit(sum));
    for (const SortKey& entry : order) {
      const auto isAlike = [&](Vec known) { return largest(known - ways[entry.index]) < 1e-3; };
      if (directions.size() < 24 && std::ranges::none_of(directions, isAlike)) directions.push_back(ways[entry.index]);
    }
  }

  /// Sweeps b back from a free offset until it hits a. Returns the remaining distance and the contact normal.
  std::pair<double, Vec> sweptBack(Vec direction, double length) const {
    const std::optional<Hit> hit = slide(b.movedBy(direction * length), direction * -length, a);
    if (!hit) return {length, direction};
    double out = greater(length * (1 - hit->time), tolerance);
    if (isFree(direction * out)) return {out, hit->normal};
    // The sweep may report its hit late where a thin shape enters at a grazing angle, so bisect.
    for (int round = 0; round < 64 && length - out > tolerance; round++) {
      const double middle = (out + length) / 2;
      (isFree(direction * middle) ? length : out) = middle;
    }
    return {length, hit->normal};
  }

  /// Adopts a separating translation as the best, then follows contact normals for as long as that shortens it.
  void settle(Vec direction, double length) {
    for (int round = 0; round < 8; round++) {
      // Halving first avoids a long sweep, and can find free space nearer than the far side of the shape.
      while (length > 16 * tolerance && isFree(direction * (length / 2))) length /= 2;
      normal = direction;
      std::tie(depth, direction) = sweptBack(normal, length);
      length = depth * (1 - 1e-6);
      if (largest(direction - normal) < 1e-6 || !isFree(direction * length)) return;
    }
  }

  bool tryDirection(Vec direction) {
    // Inside a cavity, b may be free only over a short range of distances, starting just past `deepest`.
    for (const double length : {deepest * (1 + 1e-6), 1.5 * deepest, 4 * deepest, depth / 4, depth * (1 - 1e-4)}) {
      if (length < deepest || length <= 0 || length > depth * (1 - 1e-5) || !isFree(direction * length)) continue;
      settle(direction, length);
      return true;
    }
    return false;
  }

  const PlacedShape& a;
  const PlacedShape& b;
  double tolerance;
  Vector<Vec> directions;
  /// The largest penetration depth of any two pieces: a lower bound on the answer.
  double deepest = 0;
  double depth = infinity;
  Vec normal{1, 0, 0};
};

}  // namespace

Separation findDepenetration(const ShapeView& a, const ShapeView& b) {
  return Depenetration(a, b).run();
}

}  // namespace hitmask::dim3
