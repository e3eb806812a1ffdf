#pragma once

#include <cstdint>

#include "2d/shape/shape_view.hpp"
#include "base/vector.hpp"

namespace hitmask {

/// Each is followed by the coordinates of its points. web/2d/shape/path.ts plays them.
enum class PathStep : std::uint8_t {
  move,
  line,
  curve,
  close,
  /// These three paint the path so far and start another.
  paintEvenOdd,
  paintNonZero,
  paintLine,
  /// A shape that is one point.
  dot,
};

/// What a canvas needs to paint shapes, in the world.
class Path {
 public:
  Vector<double> numbers;

  /// With the steps that paint it.
  void addShape(const PlacedShape& shape);
  /// Without them. If it is round, it has at most two points.
  void addOutline(const Convex& shape);
  void add(PathStep step, std::initializer_list<Vec> points = {});

 private:
  void addView(const ShapeView& view);
  void addLine(std::span<const Vec> points, const Linear& linear, Vec shift);
  void addRings(const ShapeView& view, const Rings& rings);
  void addPolyline(const ShapeView& view);
  void addRound(const Convex& round);
};

}  // namespace hitmask
