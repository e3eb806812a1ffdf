#include "2d/mask/morphology.hpp"

#include "2d/mask/paint.hpp"

namespace hitmask {
namespace {

/// Enlarges the radius slightly, so that one that is whole but for rounding error, such as 0.3 / 0.1, counts as whole.
double withTolerance(double radius) {
  return radius * (1 + sizeTolerance);
}

/// Finds, row by row, the pixels within a radius of a seed: a pixel of the mask that has a given value.
///
/// Each column tracks its nearest seed above and below. The disc around the nearer one covers a span of the row, so the
/// time per row does not depend on the radius.
class DiscSweep {
 public:
  DiscSweep(const Mask& source, bool value, double radius)
      : mask(source), seedValue(value), above(mask.width(), -far), below(mask.width(), -far) {
    const double reach = withTolerance(radius);
    for (int dy = 0; dy <= dilationMargin(radius); dy++) {
      halfWidths.push_back(floorWithin(std::sqrt(reach * reach - static_cast<double>(dy) * dy), 0, maxMaskSide));
    }
  }

  /// The covered spans of row y, sorted and disjoint. Rows must be requested from the top, skipping none of the mask's.
  const Vector<Span>& reachedIn(int y) {
    spans.clear();
    for (int x = 0; x < mask.width(); x++) {
      if (below[x] < y) {
        above[x] = below[x];
        below[x] = nextSeed(x, y);
      }
      const std::size_t dy = std::min(y - above[x], below[x] - y);
      if (dy >= halfWidths.size()) continue;
      Span span{x - halfWidths[dy], x + halfWidths[dy] + 1};
      for (; !spans.empty() && spans.back().end >= span.begin; spans.pop_back()) span = span | spans.back();
      spans.push_back(span);
    }
    return spans;
  }

 private:
  static constexpr int far = 1 << 20;

  int nextSeed(int x, int from) const {
    const Word* words = mask.pixels()[x >> 5];
    for (int y = std::max(from, 0); y < mask.height(); y++) {
      if (((words[y] >> (x & 31) & 1) != 0) == seedValue) return y;
    }
    return far;
  }

  const Mask& mask;
  bool seedValue;
  Vector<int> above, below, halfWidths;
  Vector<Span> spans;
};

}  // namespace

int dilationMargin(double radius) {
  return floorWithin(withTolerance(radius), 0, maxMaskSide);
}

Mask dilate(const Mask& mask, double radius) {
  const int margin = dilationMargin(radius);
  Mask grown(mask.width() + 2 * margin, mask.height() + 2 * margin, mask.pixelSize());
  DiscSweep sweep(mask, true, radius);
  for (int y = 0; y < grown.height(); y++) {
    for (const Span span : sweep.reachedIn(y - margin)) fill(grown, {span.shifted(margin), {y, y + 1}}, true);
  }
  return grown;
}

Mask erode(const Mask& mask, double radius) {
  const int margin = dilationMargin(radius);
  Mask shrunk(mask.width(), mask.height(), mask.pixelSize());
  fill(shrunk, {{margin, mask.width() - margin}, {margin, mask.height() - margin}}, true);
  DiscSweep sweep(mask, false, radius);
  for (int y = 0; y < mask.height(); y++) {
    for (const Span span : sweep.reachedIn(y)) fill(shrunk, {span, {y, y + 1}}, false);
  }
  return shrunk;
}

}  // namespace hitmask
