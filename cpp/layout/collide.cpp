#include "layout/collide.hpp"

#include "2d/query/bounds.hpp"
#include "2d/query/contact.hpp"
#include "2d/query/linear_depenetration.hpp"
#include "base/hash.hpp"
#include "base/vector.hpp"
#include "broadphase/pair_grid.hpp"
#include "layout/area_push.hpp"

namespace hitmask {
namespace {

/// Polygons of more pieces than this are parted by areaPush(), since contact() is slow for them.
constexpr int maxExactPieces = 32;

/// The most, in radians, by which a push between circles is turned.
constexpr double maxJiggle = 1e-6;
/// A push is head-on if it is within this angle of the line through the two particles. It must exceed the jiggle.
constexpr double headOnAngle = 1e-4;
/// A shape in a row gives way sideways once it overlaps a neighbour by this fraction of their distance.
constexpr double bucklingDepth = 0.05;

/// Turns a push by a tiny pseudo-random angle. Circles on one line would otherwise push only along it. A row under
/// pressure is unstable, so this is enough to buckle it, as with d3's jiggle.
Vec jiggled(Vec push, IndexPair pair) {
  const unsigned hash = (pair.a + 1U) * (pair.b + 1U) * 0x9e3779b9U;
  return push + perpendicular(push) * (static_cast<int>(hash) * (maxJiggle * 0x1p-31));
}

/// The fraction of a push that b takes, weighted by squared radius. Two particles of radius 0 share it evenly.
double shareOfSecond(const Particle& a, const Particle& b) {
  const double weightA = a.radius * a.radius + 1e-300, weightB = b.radius * b.radius + 1e-300;
  return weightA / (weightA + weightB);
}

/// A circle's radius, but no less than 0. NaN, which excludes the particle, stays.
double extentOf(const Particle& circle) {
  return circle.radius < 0 ? 0 : circle.radius;
}

class Collider final : PairSink {
 public:
  Collider(std::span<Particle> all, std::span<const PlacedShape> given, double share)
      : particles(all), shapes(given), strength(share), shapeBoxes(given.size()), boxes(all.size()) {
    for (std::size_t i = 0; i < shapes.size(); i++) shapeBoxes[i] = tightBounds(shapes[i]);
    for (const PlacedShape& shape : shapes) pieceCounts.push_back(polygonPieceCount(shape));
    for (Particle& particle : particles) {
      if (isCircle(particle)) continue;
      // A particle with a shape uses its radius only as a weight in shareOfSecond().
      const Vec size = greater(Vec(0), shapeBoxes[shapeOf(particle)].size());
      particle.radius = std::sqrt(size.x * size.y) / 2;
    }
  }

  void iterate() {
    for (std::size_t i = 0; i < particles.size(); i++) {
      const Particle& particle = particles[i];
      const Vec reach(extentOf(particle));
      const Box own = isCircle(particle) ? Box{-reach, reach} : shapeBoxes[shapeOf(particle)];
      boxes[i] = own.shifted(particle.position);
    }
    isInRow.assign(shapes.empty() ? 0 : particles.size(), false);
    PairBatch batch(*this);
    PairGrid(boxes, everyIndex(boxes.size())).addOwnPairs(boxes, batch);
    batch.flush();
  }

 private:
  bool isCircle(const Particle& particle) const { return particle.shape < 0 || shapes.empty(); }
  int shapeOf(const Particle& particle) const {
    return floorWithin(particle.shape, 0, static_cast<int>(shapes.size()) - 1);
  }

  bool areIntricate(const Particle& a, const Particle& b) const {
    if (isCircle(a) || isCircle(b)) return false;
    const auto [fewer, more] = std::minmax(pieceCounts[shapeOf(a)], pieceCounts[shapeOf(b)]);
    return fewer > 0 && more > maxExactPieces;
  }
  Vec centreOf(const Particle& particle) const { return particle.position + shapeBoxes[shapeOf(particle)].centre(); }

  void take(std::span<IndexPair> pairs) override {
    for (const IndexPair pair : pairs) {
      Particle &a = particles[pair.a], &b = particles[pair.b];
      const Vec between = b.position - a.position, freedom = a.freedom + b.freedom;
      const double squared = glm::dot(between, between), radii = a.radius + b.radius;
      if (isCircle(a) && isCircle(b) && squared > 0 && freedom == Vec(2)) [[likely]] {
        // Branchless, since whether two circles overlap is unpredictable.
        const double push = greater(0, radii / std::sqrt(squared) - 1) * strength;
        const double shareOfB = shareOfSecond(a, b);
        const Vec way = jiggled(between, pair);
        b.position += way * (push * shareOfB);
        a.position -= way * (push - push * shareOfB);
      } else {
        separateGeneral(pair);
      }
    }
  }

  PlacedShape placed(const Particle& particle) const {
    const PlacedShape own =
        isCircle(particle) ? PlacedShape{{Kind::circle, 0, {0, 0, extentOf(particle)}}} : shapes[shapeOf(particle)];
    return {own.shape, Placement::shift(particle.position) * own.placement};
  }

  Vec shortestMove(const Particle& a, const Particle& b) const {
    if (areIntricate(a, b)) return areaPush(placed(a), placed(b), centreOf(b) - centreOf(a));
    const std::optional<Contact> found = contact(placed(a), placed(b));
    return found ? found->normal * found->depth : Vec(0);
  }

  /// Whether two shapes should part sideways instead of by this shortest move. Flat sides that meet head-on are stable,
  /// so no jiggle would take them off their line. They step aside if they overlap by half, or are squeezed in a row.
  bool buckles(IndexPair pair, Vec between, Vec move) {
    const double along = glm::dot(move, between);
    if (std::abs(cross(move, between)) >= headOnAngle * along) return false;
    const bool isSqueezed = isInRow[pair.a] || isInRow[pair.b];
    isInRow[pair.a] = isInRow[pair.b] = true;
    return along > (isSqueezed ? bucklingDepth : 1) * glm::dot(between, between);
  }

  /// The translation of b that separates the pair, along the axes on which at least one of the two may move.
  Vec separatingMove(IndexPair pair, Vec freedom) {
    const Particle &a = particles[pair.a], &b = particles[pair.b];
    const Vec between = b.position - a.position;
    const bool areCircles = isCircle(a) && isCircle(b);
    const double radii = a.radius + b.radius;
    if (areCircles && glm::length(between) >= radii) return Vec(0);
    const double turn = 7 * hashToUnit(pair.a, pair.b);
    Vec way(0);
    if (freedom.x == 0 || freedom.y == 0) {
      const int axis = freedom.x > 0 ? 0 : 1;
      way[axis] = (between[axis] != 0 ? between[axis] : turn - 3.5) < 0 ? -1 : 1;
      const double aside = between[1 - axis];
      if (areCircles) return way * (std::sqrt(radii * radii - aside * aside) - std::abs(between[axis]));
    } else if (between == Vec(0)) {
      // Coincident particles get a pseudo-random direction. The shortest push would be the same for all, and line them
      // up.
      way = toVec(direction(turn));
    } else {
      if (areCircles) return jiggled(safeUnit(between) * radii - between, pair);
      const Vec move = shortestMove(a, b);
      if (!buckles(pair, between, move)) return move;
      way = perpendicular(safeUnit(between)) * (turn < 3.5 ? -1.0 : 1.0);
    }
    if (areCircles) return way * radii;
    LinearDepenetration push{way};
    push.advance(placed(a), placed(b), infinity);
    return way * push.distance;
  }

  [[gnu::noinline, clang::minsize]] void separateGeneral(IndexPair pair) {
    Particle &a = particles[pair.a], &b = particles[pair.b];
    const Vec freedom = a.freedom + b.freedom;
    if (freedom == Vec(0)) return;
    const Vec move = separatingMove(pair, freedom) * strength;
    for (int axis = 0; axis < 2; axis++) {
      const double shareOfB = freedom[axis] == 2 ? shareOfSecond(a, b) : b.freedom[axis];
      b.position[axis] += move[axis] * shareOfB;
      a.position[axis] -= move[axis] * (1 - shareOfB) * a.freedom[axis];
    }
  }

  std::span<Particle> particles;
  std::span<const PlacedShape> shapes;
  double strength;
  Vector<Box> shapeBoxes;
  Vector<int> pieceCounts;
  Vector<Box> boxes;
  /// By particle: whether it has had a head-on push in this pass. Empty if all are circles.
  Vector<bool> isInRow;
};

}  // namespace

void collide(std::span<Particle> particles, std::span<const PlacedShape> shapes, double strength, int iterations) {
  Collider collider(particles, shapes, strength);
  for (int round = 0; round < iterations; round++) collider.iterate();
}

}  // namespace hitmask
