#pragma once

#include <bit>
#include <optional>

#include "2d/mask/mask.hpp"

/// Reading a mask by rects, rows and runs. Every rect and span here must lie within the mask.
namespace hitmask {

int countIn(const Mask& mask, const PixelRect& rect);
bool anyIn(const Mask& mask, const PixelRect& rect);

/// The smallest rect around the solid pixels. Unlike Mask::tightBounds(), it reads them all and builds no summary.
PixelRect solidBounds(const Mask& mask);

/// From the first solid pixel of the row to its last; empty if it has none.
Span rowEnds(const Mask& mask, int y);

/// The mean of the solid pixels' centres, in pixels.
std::optional<Vec> centroid(const Mask& mask);

/// Calls visit(Span) for each maximal run of solid pixels among those columns of the row, left to right.
template <class Visit>
void forEachRun(const Mask& mask, Span columns, int y, Visit visit) {
  if (columns.isEmpty()) return;
  const Span strips = columns.coarsened(5);
  int runBegin = 0;
  Word inRun = 0;
  for (int strip = strips.begin; strip < strips.end; strip++) {
    const Word word = mask.pixels()[strip][y] & columnBits(columns, strip);
    for (Word changes = word ^ (word << 1 | inRun); changes != 0; changes &= changes - 1) {
      const int x = 32 * strip + std::countr_zero(changes);
      if (inRun != 0) visit(Span{runBegin, x});
      runBegin = x;
      inRun ^= 1;
    }
  }
  if (inRun != 0) visit(Span{runBegin, columns.end});
}

}  // namespace hitmask
