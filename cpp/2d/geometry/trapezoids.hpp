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

/// A union of parts, each of which has winding numbers of its own. They are hashed into one, as in Zobrist hashing: a
/// point within some part is taken to be in none with a chance of 2^-63.
struct Union {
  /// By ring: an odd, random number that the rings of one part share.
  Vector<std::uint64_t> weights;
  /// Output: for each trapezoid, its left and its right edge. Edge i leaves point i of the rings.
  Vector<int> sides;
  /// Output: whether the union holds anything that the even-odd rule, across all the rings, would leave out.
  bool fillsEvenWinding = false;
};

struct Fill {
  FillRule rule = FillRule::evenOdd;
  /// If not negative, the rings from this index on form a second shape, and the inside is the intersection of the two.
  int secondBegin = -1;
  FillRule secondRule = FillRule::evenOdd;
  /// If not null, `rule` fills each of these parts, and there is no second shape.
  Union* parts = nullptr;
};

/// Cuts the inside of the rings into trapezoids that do not overlap, in O((n + k) log n) for n vertices and k
/// crossings. Unwinds the call if n + k is over maxVertices.
Vector<Trapezoid> trapezoidsOf(const Rings& rings, const Fill& fill = {});

double areaOf(std::span<const Trapezoid> trapezoids);

}  // namespace hitmask
