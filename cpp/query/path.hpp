#pragma once

#include <cstdint>

#include "core/memory.hpp"
#include "shape/shape.hpp"

namespace hitmask {

/// Each is followed by the coordinates of its points. web/canvas/draw-shape.ts plays them.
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

/// What a canvas needs to paint the shape, in the world.
Vector<double> pathOf(const PlacedShape& shape);

}  // namespace hitmask
