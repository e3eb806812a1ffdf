#pragma once

#include "2d/mask/mask.hpp"

/// Queries on two masks whose pixels have the same size and orientation, so that whole words can be compared.
namespace hitmask {

/// The position of b's origin along one axis, in a's pixels. With a non-zero fraction, each pixel of b covers two of a.
struct AxisOffset {
  int whole = 0;
  double fraction = 0;

  /// An offset within the tolerance of a whole number is snapped to that number.
  static AxisOffset from(double offset, double tolerance) {
    const double whole = std::floor(offset + tolerance), rest = offset - whole;
    return {clampToInt(whole, -2 * maxMaskSide, 2 * maxMaskSide), rest > tolerance ? rest : 0};
  }

  int spill() const { return fraction > 0 ? 1 : 0; }
  /// The pixels of a that the given pixels of b cover, along this axis.
  Span under(Span cells) const { return {cells.begin + whole, cells.end + whole + spill()}; }
};

struct GridOffset {
  AxisOffset x;
  AxisOffset y;
};

/// Whether solid pixels overlap, with b's origin in a's pixel (dx, dy). A spill is 1 if the offset along that axis has
/// a fraction, so that each pixel of b spills into a second pixel of a, and 0 otherwise.
bool alignedOverlaps(const Mask::Summary& a, const Mask::Summary& b, int dx, int dy, int spillX, int spillY);

inline bool alignedOverlaps(const Mask& a, const Mask& b, const GridOffset& offset) {
  return alignedOverlaps(a.summary(), b.summary(), offset.x.whole, offset.y.whole, offset.x.spill(), offset.y.spill());
}

/// The area of the overlap, in pixels.
double alignedOverlapArea(const Mask& a, const Mask& b, const GridOffset& offset);

/// The pixels of a that b overlaps, in a mask that may have clear borders.
MaskPart alignedOverlappedPixels(const Mask& a, const Mask& b, const GridOffset& offset);

}  // namespace hitmask
