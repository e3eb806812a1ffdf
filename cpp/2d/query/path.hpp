#pragma once

#include <cstdint>

#include "2d/shape/shape_view.hpp"
#include "base/vector.hpp"

namespace hitmask {

/// A drawing command. In Path::numbers, each command is followed by the coordinates of its points.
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

/// A list of drawing commands in world coordinates, which JavaScript replays on a canvas.
class Path {
 public:
  Vector<double> numbers;

  /// Adds the shape's outline and the commands that paint it. Only the part within `needed` is sure to be right: a
  /// mask is cut off beyond it, and children and tiles that lie beyond it are left out.
  void addShape(const PlacedShape& shape, const Box& needed = {Vec(-infinity), Vec(infinity)});
  /// Adds an outline with no paint command. A shape with a rounding must have at most two points.
  void addOutline(const Convex& shape);
  void add(PathStep step, std::initializer_list<Vec> points = {});

 private:
  /// Puts the outlines of convex tiles in `joined` instead.
  void addTiles(const ShapeView& map, TreeNode node, const Box& needed, Path& joined);
  void addView(const ShapeView& view);
  void addMask(const ShapeView& view, const Box& needed);
  void addLine(std::span<const Vec> points, const Linear& linear, Vec shift);
  void addRings(const Rings& rings, const Linear& linear, Vec shift);
  void addPolyline(const ShapeView& view);
  void addRound(const Convex& round);
};

}  // namespace hitmask
