#pragma once

#include "2d/mask/mask.hpp"

/// Two masks whose pixels have the same size and direction, so that words can be compared with words.
namespace hitmask {

/// Where b's corner lies along one axis of a's pixels. With a fraction, each pixel of b lies on two of a.
struct AxisOffset {
  int whole = 0;
  double fraction = 0;

  /// An offset within the tolerance of a whole number is that number.
  static AxisOffset from(double offset, double tolerance) {
    const double whole = std::floor(offset + tolerance), rest = offset - whole;
    return {clampToInt(whole, -2 * maxMaskSide, 2 * maxMaskSide), rest > tolerance ? rest : 0};
  }

  int spill() const { return fraction > 0 ? 1 : 0; }
  /// The cells of a that those cells of b lie on.
  Span under(Span cells) const { return {cells.begin + whole, cells.end + whole + spill()}; }
};

struct GridOffset {
  AxisOffset x;
  AxisOffset y;
};

/// b's corner lies in a's pixel (dx, dy). A spill is 1 where it lies past that pixel's edge by a fraction, else 0.
bool alignedOverlaps(const Mask::Summary& a, const Mask::Summary& b, int dx, int dy, int spillX, int spillY);

inline bool alignedOverlaps(const Mask& a, const Mask& b, const GridOffset& offset) {
  return alignedOverlaps(a.summary(), b.summary(), offset.x.whole, offset.y.whole, offset.x.spill(), offset.y.spill());
}

/// In pixels.
double alignedOverlapArea(const Mask& a, const Mask& b, const GridOffset& offset);

/// The pixels of a that b overlaps, in a mask that may have clear borders.
MaskPart alignedOverlappedPixels(const Mask& a, const Mask& b, const GridOffset& offset);

}  // namespace hitmask
