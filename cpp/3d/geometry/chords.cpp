#include "3d/geometry/chords.hpp"

#include "3d/geometry/faces.hpp"
#include "base/hash.hpp"
#include "base/sort_key.hpp"

namespace hitmask::dim3 {
namespace {

/// Two successive Fibonacci numbers. They make a lattice of that many points, which covers a square very evenly.
constexpr int lineCount = 2584;
constexpr int latticeStep = 1597;

/// Parallel lines. The line (u, v) has the points centre + axes * (u, v, t), and is cut in terms of t.
struct Bundle {
  Vec centre;
  Linear axes;
};

/// Maps space so that the shape's rounding is the unit ball.
Linear toUnitRounding(const Convex& round) {
  return glm::inverse(round.rounding.map());
}

Vec coreOf(const Convex& round) {
  return round.corners[round.count - 1] - round.corners[0];
}

/// Where start + t * way is in the unit ball.
Interval withinUnitBall(Vec start, Vec way) {
  const double speed = squared(way), room = speed - squared(cross(start, way));
  if (speed == 0 && squared(start) < 1) return {-infinity, infinity};
  if (!(room > 0)) return {};
  const double middle = -dot(start, way), half = std::sqrt(room);
  return {(middle - half) / speed, (middle + half) / speed};
}

/// A round shape or a polyhedron, prepared for finding its chord on each line of a bundle.
class Chords {
 public:
  Chords(const Convex& shape, const Bundle& lines) {
    if (shape.isPolyhedron()) {
      planes = planesOf(shape);
      for (Plane& plane : planes) plane = {plane.normal * lines.axes, -plane.signedDistance(lines.centre)};
      return;
    }
    const Linear toUnit = toUnitRounding(shape);
    const Vec core = toUnit * coreOf(shape);
    const Linear toOwn = glm::transpose(basisAbout(safeUnit(core))) * toUnit;
    own = {toOwn * (lines.centre - shape.corners[0]), toOwn * lines.axes};
    length = glm::length(core);
  }

  Interval on(double u, double v) const { return planes.empty() ? ofCapsule(u, v) : ofPolyhedron(u, v); }

 private:
  Interval ofPolyhedron(double u, double v) const {
    Interval chord{-infinity, infinity};
    for (const auto& [normal, offset] : planes) {
      const double room = offset - normal.x * u - normal.y * v;
      if (normal.z > 0) chord.max = lesser(chord.max, room / normal.z);
      if (normal.z < 0) chord.min = greater(chord.min, room / normal.z);
      if (chord.isEmpty() || (normal.z == 0 && room < 0)) return {};
    }
    return chord;
  }

  /// The chord of the endless cylinder. An end of it that lies past an end of the core moves to the ball there.
  Interval ofCapsule(double u, double v) const {
    const Vec start = own.centre + own.axes[0] * u + own.axes[1] * v, way = own.axes[2];
    if (length == 0) return withinUnitBall(start, way);
    const Interval tube = withinUnitBall({start.x, start.y, 0}, {way.x, way.y, 0});
    if (tube.isEmpty()) return {};
    const auto chordAt = [&](double t) {
      const double height = start.z + way.z * t;
      return height > 0 && height < length ? tube : withinUnitBall(start - Vec(0, 0, height > 0 ? length : 0), way);
    };
    return {chordAt(tube.min).min, chordAt(tube.max).max};
  }

  /// A polyhedron's planes, in terms of (u, v, t).
  Vector<Plane> planes;
  /// For a round shape: the bundle in the frame where it is a capsule of radius 1, from the origin up the z axis.
  Bundle own{};
  double length = 0;
};

/// Lines that fill the shape as u and v run from -1 to 1. They run nearly along a long capsule, so that its outline is
/// compact. They are also slanted, since a face parallel to them would make the covered length jump between lines.
Bundle bundleThrough(const Convex& round) {
  const Vec halfCore = toUnitRounding(round) * coreOf(round) / 2.0;
  const Vec way = basisAbout(safeUnit(halfCore)) * Vec(0.71, 0.43, 1 + glm::length(halfCore));
  Linear axes = basisAbout(safeUnit(way));
  for (int axis = 0; axis < 2; axis++) axes[axis] *= 1 + std::abs(dot(halfCore, axes[axis]));
  return {round.centre(), round.rounding.map() * axes};
}

/// The length of the chord that is outside the parts. Each part runs from its key to its tie.
double uncoveredLength(Interval chord, std::span<SortKey> parts) {
  sortByKey(parts);
  double sum = 0;
  for (const SortKey& part : parts) {
    sum += greater(0, lesser(part.key, chord.max) - chord.min);
    chord.min = greater(chord.min, part.tie);
  }
  return sum + greater(0, chord.max - chord.min);
}

}  // namespace

double uncoveredShare(const Convex& round, std::span<const Convex* const> covers, int seed) {
  if (covers.empty()) return 1;
  const Bundle lines = bundleThrough(round);
  const Chords own(round, lines);
  Vector<Chords> others;
  for (const Convex* cover : covers) others.emplace_back(*cover, lines);
  Vector<SortKey> parts;
  double whole = 0, uncovered = 0;
  const int firstRow = static_cast<int>(hashToUnit(0, seed) * lineCount);
  for (int line = 0; line < lineCount; line++) {
    const int row = (firstRow + line * latticeStep) % lineCount;
    const double u = (2 * line + 1.0) / lineCount - 1, v = (2 * row + 1.0) / lineCount - 1;
    Interval chord = own.on(u, v);
    if (chord.isEmpty()) continue;
    whole += chord.max - chord.min;
    parts.clear();
    // A part at an end shortens the chord at once. In a crowd, that soon leaves nothing.
    for (const Chords* other = others.begin(); other != others.end() && chord.min < chord.max; other++) {
      const Interval part = other->on(u, v);
      if (part.isEmpty() || part.max <= chord.min || part.min >= chord.max) continue;
      if (part.min <= chord.min) {
        chord.min = part.max;
      } else if (part.max >= chord.max) {
        chord.max = part.min;
      } else {
        parts.push_back({part.min, part.max});
      }
    }
    uncovered += uncoveredLength(chord, parts);
  }
  // A rounding too thin to invert gives no number, and has next to no volume.
  return uncovered < whole ? uncovered / whole : 1;
}

}  // namespace hitmask::dim3
