#include "2d/geometry/curves.hpp"

#include <numbers>

#include "2d/geometry/placement.hpp"
#include "base/status.hpp"

namespace hitmask {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// How far a canvas turns from one angle to another.
double sweepBetween(double start, double end, bool isCounterclockwise) {
  const double sign = isCounterclockwise ? -1 : 1, ahead = sign * (end - start);
  return sign * (ahead < 0 ? fullTurn - std::fmod(-ahead, fullTurn) : lesser(ahead, fullTurn));
}

double angleOf(Vec way) {
  return std::atan2(way.y, way.x);
}

class PathFlattener {
 public:
  PathFlattener(std::span<const double> all, double allowed) : rest(all), tolerance(allowed) {}

  [[clang::minsize]] Rings run() && {
    while (!rest.empty()) follow(static_cast<PathCommand>(number()));
    endSubpath();
    return std::move(rings);
  }

 private:
  double number() {
    if (rest.empty()) unwindCall(Status::badArgument);
    return std::exchange(rest, rest.subspan(1))[0];
  }
  Vec point() { return {number(), number()}; }

  // Braces fix the order in which the arguments are read.
  [[clang::minsize]] void follow(PathCommand command) {
    switch (command) {
      case PathCommand::moveTo:
        endSubpath();
        return add(point());
      case PathCommand::lineTo:
        return add(point());
      case PathCommand::quadraticCurveTo: {
        const Vec control = point(), to = point(), from = startAt(control);
        return addCubic({from, glm::mix(from, control, 2 / 3.0), glm::mix(to, control, 2 / 3.0), to});
      }
      case PathCommand::bezierCurveTo: {
        const Vec first = point();
        return addCubic({startAt(first), first, point(), point()});
      }
      case PathCommand::arcTo:
        return addFillet({point(), point(), number()});
      case PathCommand::ellipse: {
        const Vec centre = point(), radii = point();
        const Linear axes = rotationBy(number()) * Linear(radii.x, 0, 0, radii.y);
        const double start = number(), end = number();
        add(centre + axes * toVec(direction(start)));
        return addArc(centre, axes, start, sweepBetween(start, end, number() != 0));
      }
      case PathCommand::svgArc:
        return addSvgArc({magnitudes(point()), number(), number() != 0, number() != 0, point()});
      case PathCommand::closePath:
        if (isOpen()) {
          const Vec first = rings.points[rings.begin(rings.count())];
          endSubpath();
          add(first);
        }
    }
  }

  bool isOpen() const { return std::ssize(rings.points) > rings.begin(rings.count()); }

  /// The current point. As on a canvas, a curve that has none starts at its first control point.
  Vec startAt(Vec control) {
    if (!isOpen()) add(control);
    return rings.points.back();
  }

  void add(Vec next) {
    if (!(largest(next) <= maxCoordinate)) unwindCall(Status::badArgument);
    if (rings.points.size() == maxVertices) unwindCall(Status::tooManyVertices);
    if (!isOpen() || next != rings.points.back()) rings.points.push_back(next);
  }

  void endSubpath() {
    const int first = rings.begin(rings.count());
    if (isOpen() && rings.points[first] == rings.points.back()) rings.points.pop_back();
    if (std::ssize(rings.points) >= first + 3) return rings.closeRing();
    rings.points.resize(first);
  }

  int chordCount(double wanted) const {
    if (!(wanted + static_cast<double>(rings.points.size()) <= maxVertices)) unwindCall(Status::tooManyVertices);
    return ceilWithin(wanted, 1, maxVertices);
  }

  /// The count of chords is by Wang's formula.
  void addCubic(const std::array<Vec, 4>& p) {
    const double bend = greater(glm::length(p[0] - 2.0 * p[1] + p[2]), glm::length(p[1] - 2.0 * p[2] + p[3]));
    const int count = chordCount(std::sqrt(0.75 * bend / tolerance));
    for (int i = 1; i < count; i++) {
      const double t = static_cast<double>(i) / count, s = 1 - t;
      add(p[0] * (s * s * s) + p[1] * (3 * s * s * t) + p[2] * (3 * s * t * t) + p[3] * (t * t * t));
    }
    add(p[3]);
  }

  /// `end`, if given, replaces the computed last point, which may be a little off.
  void addArc(Vec centre, const Linear& axes, double start, double sweep, const Vec* end = nullptr) {
    const double radius = greater(glm::length(axes[0]), glm::length(axes[1]));
    const double longestStep = lesser(std::sqrt(8 * tolerance / radius), fullTurn / 16);
    // A whole number of chords for each quarter turn puts a vertex on each extreme of a circle.
    const double step = fullTurn / 4 / std::ceil(fullTurn / 4 / longestStep);
    const int count = chordCount(std::abs(sweep) / step - 1e-9);
    for (int i = 1; i <= count; i++)
      add(i == count && end != nullptr ? *end : centre + axes * toVec(direction(start + sweep * i / count)));
  }

  struct Fillet {
    Vec corner;
    Vec towards;
    double radius;
  };

  void addFillet(const Fillet& fillet) {
    const auto [corner, towards, radius] = fillet;
    const Vec from = startAt(corner), back = safeUnit(from - corner), onward = safeUnit(towards - corner);
    const double sine = cross(back, onward);
    if (from == corner || towards == corner || std::abs(sine) < 1e-12) return add(corner);
    const double setBack = radius * (1 + glm::dot(back, onward)) / std::abs(sine), side = sine > 0 ? 1 : -1;
    const Vec first = corner + back * setBack, inward = perpendicular(back) * side;
    add(first);
    addArc(first + inward * radius, Linear(radius), angleOf(-inward), std::atan2(-sine, -glm::dot(back, onward)));
  }

  struct SvgArc {
    Vec radii;
    double degrees;
    bool isLarge;
    bool isClockwise;
    Vec to;
  };

  /// Solved where the ellipse is a unit circle. Radii that are too small to span the ends grow, as SVG requires.
  void addSvgArc(const SvgArc& arc) {
    const Vec from = startAt(arc.to);
    const Linear rotation = rotationBy(arc.degrees * fullTurn / 360);
    const Vec halfChord = (arc.to - from) / 2.0 * rotation / arc.radii;
    const double length = glm::length(halfChord);
    if (!(length > 0 && length < infinity)) return add(arc.to);
    const double sine = lesser(length, 1), cosine = std::sqrt(1 - sine * sine) * (arc.isLarge ? -1 : 1);
    const double sign = arc.isClockwise ? 1 : -1;
    const Vec along = halfChord / length, toCentre = perpendicular(along) * (sign * cosine);
    const Linear axes = rotation * Linear(arc.radii.x, 0, 0, arc.radii.y) * greater(length, 1);
    addArc((from + arc.to) / 2.0 + axes * toCentre, axes, angleOf(-along * sine - toCentre),
           2 * sign * std::atan2(sine, cosine), &arc.to);
  }

  std::span<const double> rest;
  double tolerance;
  Rings rings;
};

}  // namespace

Rings flattenPath(std::span<const double> commands, double tolerance) {
  return PathFlattener(commands, tolerance).run();
}

}  // namespace hitmask
