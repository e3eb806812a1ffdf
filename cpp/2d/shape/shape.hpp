#pragma once

#include <array>
#include <cstdint>

#include "2d/geometry/placement.hpp"

namespace hitmask {

/// The same numbers are in web/2d/shape/kinds.ts.
enum class Kind : std::uint8_t { point, segment, capsule, circle, ellipse, rect, polygon, polyline, mask, compound };

/// A small value that describes a shape. The larger kinds keep their data in 2d/shape/store.hpp.
struct Shape {
  Kind kind = Kind::point;
  int handle = 0;
  /// The arguments of the function of that name in the public API. For a polyline, its radius.
  std::array<double, 5> numbers{};

  static Shape point(Vec at) { return {Kind::point, 0, {at.x, at.y}}; }
  static Shape upright(const Box& box) { return {Kind::rect, 0, {box.min.x, box.min.y, box.size().x, box.size().y}}; }
};

/// Add and take away a holder of its data. Both take any kind.
void retainData(const Shape& shape);
void releaseData(const Shape& shape);

class ShapeView;

struct PlacedShape {
  using Point = Vec;
  using View = ShapeView;

  Shape shape;
  Placement placement;

  PlacedShape movedBy(Vec shift) const { return {shape, placement.movedBy(shift)}; }
};

}  // namespace hitmask
