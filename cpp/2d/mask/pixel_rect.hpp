#pragma once

#include <algorithm>

#include "base/scalar.hpp"
#include "math/box.hpp"

namespace hitmask {

/// The half-open range of integers [begin, end).
struct Span {
  int begin = 0;
  int end = 0;

  bool isEmpty() const { return begin >= end; }
  bool contains(int value) const { return value >= begin && value < end; }
  int size() const { return end - begin; }
  Span shifted(int by) const { return {begin + by, end + by}; }
  Span operator&(Span other) const { return {std::max(begin, other.begin), std::min(end, other.end)}; }
  Span operator|(Span other) const { return {std::min(begin, other.begin), std::max(end, other.end)}; }
  bool operator==(const Span&) const = default;

  /// The groups of 2^shift cells that this span touches. A shift of 5 turns pixel columns into 32-pixel strips.
  Span coarsened(int shift) const { return {begin >> shift, ((end - 1) >> shift) + 1}; }

  /// The cells of this span that reach into the interval from low to high.
  Span cellsIn(double low, double high) const { return {floorWithin(low, begin, end), ceilWithin(high, begin, end)}; }

  /// The cells of this span whose centres lie in the interval, by the canvas rule: low < centre <= high.
  Span centresIn(double low, double high) const {
    return {floorWithin(low + 0.5, begin, end), floorWithin(high + 0.5, begin, end)};
  }

  /// An empty span that stays empty when shifted, and is the identity of the | operator.
  static constexpr Span none() { return {1 << 20, -(1 << 20)}; }
};

struct PixelRect {
  Span x;
  Span y;

  bool isEmpty() const { return x.isEmpty() || y.isEmpty(); }
  PixelRect shifted(int dx, int dy) const { return {x.shifted(dx), y.shifted(dy)}; }
  PixelRect operator&(const PixelRect& other) const { return {x & other.x, y & other.y}; }
  PixelRect operator|(const PixelRect& other) const { return {x | other.x, y | other.y}; }
  bool operator==(const PixelRect&) const = default;

  Box box() const { return {{x.begin, y.begin}, {x.end, y.end}}; }

  /// As Span::cellsIn, both axes at once.
  PixelRect cellsIn(const Box& reach) const {
    const simd::F64x2 low = lanes({x.begin, y.begin}), high = lanes({x.end, y.end});
    const simd::I32x4 begin = clampToInts(simd::floor(lanes(reach.min)), low, high);
    const simd::I32x4 end = clampToInts(simd::ceil(lanes(reach.max)), low, high);
    return {{begin[0], end[0]}, {begin[2], end[2]}};
  }

  PixelRect centresIn(const Box& box) const {
    return {x.centresIn(box.min.x, box.max.x), y.centresIn(box.min.y, box.max.y)};
  }

  static constexpr PixelRect none() { return {Span::none(), Span::none()}; }
};

}  // namespace hitmask
