#pragma once

#include <array>
#include <cstdint>

#include "2d/geometry/placement.hpp"

namespace hitmask {

enum class Kind : std::uint8_t {
  point,
  segment,
  capsule,
  circle,
  ellipse,
  rect,
  polygon,
  polyline,
  mask,
  tilemap,
  compound
};

/// A small value that describes a shape. The kinds from `polygon` on keep their data in 2d/shape/store.hpp, under
/// `handle`.
struct Shape {
  Kind kind = Kind::point;
  int handle = 0;
  /// The arguments of the public API's function for this kind, such as x, y and radius for a circle. A polyline stores
  /// only its radius here.
  std::array<double, 5> numbers{};

  static Shape point(Vec at) { return {Kind::point, 0, {at.x, at.y}}; }
  /// An axis-aligned rect.
  static Shape upright(const Box& box) { return {Kind::rect, 0, {box.min.x, box.min.y, box.size().x, box.size().y}}; }
};

/// Increment and decrement the reference count of the shape's stored data. They do nothing for kinds without any.
void retainData(const Shape& shape);
void releaseData(const Shape& shape);

class ShapeView;

/// A shape with its local-to-world transform.
struct PlacedShape {
  using Point = Vec;
  using View = ShapeView;

  Shape shape;
  Placement placement;
  /// For a shape that a search has reached within another: the outermost one's child or cell that holds it.
  int part = -1;
  /// Whether it was reached within a tilemap, so that its edges may be seams.
  bool isTile = false;

  PlacedShape movedBy(Vec shift) const { return {shape, placement.movedBy(shift)}; }
};

}  // namespace hitmask
