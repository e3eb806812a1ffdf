#pragma once

#include <span>
#include <type_traits>

#include "base/hash.hpp"
#include "base/vector.hpp"
#include "math/box.hpp"

/// Helpers for lists of points, in 2D or 3D.
namespace hitmask {

struct Interval {
  double min = infinity;
  double max = -infinity;

  bool isEmpty() const { return !(min <= max); }
  void include(double value) {
    min = lesser(min, value);
    max = greater(max, value);
  }
};

/// A span of points that takes no part in template deduction, so that any container converts to it. Another argument
/// must determine Point.
template <class Point>
using Points = std::span<const std::type_identity_t<Point>>;

template <class Point>
Interval projectionOf(Points<Point> points, Point axis) {
  Interval projection;
  for (const Point point : points) projection.include(glm::dot(point, axis));
  return projection;
}

/// The point farthest from `from`. `points` must not be empty.
template <class Point>
Point farthestFrom(Point from, Points<Point> points) {
  return *std::ranges::max_element(points, {}, [&](Point point) { return glm::dot(point - from, point - from); });
}

/// The points relative to `origin`, in a deterministic pseudo-random order (a Fisher-Yates shuffle).
template <class Point>
Vector<Point> shuffled(Points<Point> points, Point origin) {
  Vector<Point> mixed(points.size());
  for (int i = 0; i < std::ssize(points); i++) {
    mixed[i] = points[i] - origin;
    std::swap(mixed[i], mixed[static_cast<int>(hashToUnit(0, i) * (i + 1))]);
  }
  return mixed;
}

}  // namespace hitmask
