#pragma once

#include <array>
#include <cstdint>

#include "math/rings.hpp"

namespace hitmask {

/// A trapezoid with a horizontal top and bottom, either of which may have zero length.
struct Trapezoid {
  double top, topLeft, topRight;
  double bottom, bottomLeft, bottomRight;

  std::array<Vec, 4> corners() const {
    return {{{topLeft, top}, {topRight, top}, {bottomRight, bottom}, {bottomLeft, bottom}}};
  }
  double area() const { return ((topRight - topLeft) + (bottomRight - bottomLeft)) * (bottom - top) / 2; }
};

/// `zero` is the complement of `nonZero`. That is unbounded, so it needs a Fill with a second shape.
enum class FillRule : std::uint8_t { evenOdd, nonZero, zero };

struct Fill {
  FillRule rule = FillRule::evenOdd;
  /// If not negative, the rings from this index on form a second shape, and the inside is the intersection of the two.
  int secondBegin = -1;
  FillRule secondRule = FillRule::evenOdd;
};

/// Cuts the inside of the rings into trapezoids that do not overlap, in O((n + k) log n) for n vertices and k
/// crossings. Unwinds the call if n + k is over maxVertices.
Vector<Trapezoid> trapezoidsOf(const Rings& rings, const Fill& fill = {});

double areaOf(std::span<const Trapezoid> trapezoids);

}  // namespace hitmask
