#include "2d/mask/aligned.hpp"

#include <bit>

#include "2d/mask/paint.hpp"
#include "2d/mask/strip_overlap.hpp"

namespace hitmask {
namespace {

/// The rect, in a's pixels, where both masks may be solid.
PixelRect sharedRegion(const Mask& a, const Mask& b, const GridOffset& offset) {
  const PixelRect& solid = b.summary().solid;
  return a.summary().solid & PixelRect{offset.x.under(solid.x), offset.y.under(solid.y)};
}

/// Calls visit(dx, dy, share) for the up to four whole-pixel offsets around this one, with their bilinear weights.
template <class Visit>
void forEachWholeOffset(const GridOffset& offset, Visit visit) {
  const auto share = [](const AxisOffset& axis, int step) { return step == 0 ? 1 - axis.fraction : axis.fraction; };
  for (int stepY = 0; stepY <= offset.y.spill(); stepY++) {
    for (int stepX = 0; stepX <= offset.x.spill(); stepX++) {
      visit(offset.x.whole + stepX, offset.y.whole + stepY, share(offset.x, stepX) * share(offset.y, stepY));
    }
  }
}

}  // namespace

bool alignedOverlaps(const Mask::Summary& a, const Mask::Summary& b, int dx, int dy, int spillX, int spillY) {
  if (spillX == 0) return spillY == 0 ? stripsOverlap<0, 0>(a, b, dx, dy) : stripsOverlap<0, 1>(a, b, dx, dy);
  return spillY == 0 ? stripsOverlap<1, 0>(a, b, dx, dy) : stripsOverlap<1, 1>(a, b, dx, dy);
}

double alignedOverlapArea(const Mask& a, const Mask& b, const GridOffset& offset) {
  const PixelRect region = sharedRegion(a, b, offset);
  if (region.isEmpty()) return 0;
  const Span strips = region.x.coarsened(5);
  double area = 0;
  forEachWholeOffset(offset, [&](int dx, int dy, double share) {
    int count = 0;
    for (int strip = strips.begin; strip < strips.end; strip++) {
      for (int y = region.y.begin; y < region.y.end; y++) {
        count += std::popcount(a.pixels()[strip][y] & b.wordAt(32 * strip - dx, y - dy));
      }
    }
    area += share * count;
  });
  return area;
}

MaskPart alignedOverlappedPixels(const Mask& a, const Mask& b, const GridOffset& offset) {
  const PixelRect region = sharedRegion(a, b, offset);
  if (region.isEmpty()) return {Mask(0, 0, a.pixelSize())};
  MaskPart part{Mask(region.x.size(), region.y.size(), a.pixelSize()), region.x.begin, region.y.begin};
  forEachWholeOffset(offset, [&](int dx, int dy, double) {
    rewrite(part.mask, part.mask.frame(), [&](Word kept, Word, int strip, int row) {
      const int x = part.x + 32 * strip, y = part.y + row;
      return kept | (a.wordAt(x, y) & b.wordAt(x - dx, y - dy));
    });
  });
  return part;
}

}  // namespace hitmask
