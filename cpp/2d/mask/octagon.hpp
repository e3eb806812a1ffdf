#pragma once

#include "2d/mask/pixel_rect.hpp"

namespace hitmask {

/// A box with its corners cut off at 45 degrees. Most sprites have clear corners, so under rotation this bounds them
/// far more tightly than a box does.
struct Octagon {
  Box box;
  /// How much of the two edges each corner loses.
  double topLeft = 0, topRight = 0, bottomLeft = 0, bottomRight = 0;

  /// The part of the rect where x + y and x - y lie between the ends of those spans.
  static Octagon within(const PixelRect& rect, Span sums, Span differences) {
    // Cutting a little less absorbs the rounding error of mapped().
    const auto cut = [](int length) { return length - 1e-6; };
    const auto [x, y] = rect;
    return {rect.box(), cut(sums.begin - (x.begin + y.begin)), cut(x.end - y.begin - differences.end),
            cut(differences.begin - (x.begin - y.end)), cut(x.end + y.end - sums.end)};
  }

  /// The AABB of the octagon under a linear map about that origin.
  [[gnu::always_inline]] Box mapped(const Linear& linear, Vec origin = Vec(0)) const {
    using simd::F64x2;
    const F64x2 alongX = lanes(linear[0]), alongY = lanes(linear[1]);
    const auto both = [](double cut) { return F64x2{cut, cut}; };
    // Each side of the box's AABB rests on a corner, and moves in to the nearer end of that corner's cut.
    const auto inset = [&](auto isRight, auto isBottom) {
      const F64x2 cut =
          isRight ? (isBottom ? both(bottomRight) : both(topRight)) : (isBottom ? both(bottomLeft) : both(topLeft));
      return cut * simd::lesser(simd::magnitudes(alongX), simd::magnitudes(alongY));
    };
    const Box whole = box.mapped(linear, origin);
    const auto growsRight = alongX > 0, growsDown = alongY > 0;
    return {toVec(lanes(whole.min) + inset(~growsRight, ~growsDown)),
            toVec(lanes(whole.max) - inset(growsRight, growsDown))};
  }
};

}  // namespace hitmask
