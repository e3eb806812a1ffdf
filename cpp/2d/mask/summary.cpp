#include "2d/mask/summary.hpp"

#include <bit>

namespace hitmask {
namespace {

/// Moves bits 0, 2 ... 14 of each half of the word to bits 0 to 7 of that half.
Word packEvenBits(Word bits) {
  bits &= 0x55555555;
  bits = (bits | bits >> 1) & 0x33333333;
  bits = (bits | bits >> 2) & 0x0f0f0f0f;
  return (bits | bits >> 4) & 0x00ff00ff;
}

/// Downsamples two rows of 32 pixels to 16 cells: "any solid" in the low half, "all solid" in the high half.
Word halvePixels(Word upper, Word lower) {
  const Word either = upper | lower, both = upper & lower;
  const Word any = packEvenBits(either | either >> 1), all = packEvenBits(both & both >> 1);
  return ((any | any >> 8) & 0xffff) | (all | all >> 8) << 16;
}

/// Downsamples two rows of 16 cells to 8 cells, in the low byte of each half.
Word halveCells(Word upper, Word lower) {
  const Word either = upper | lower, both = upper & lower;
  return packEvenBits(((either | either >> 1) & 0xffff) | (both & both >> 1 & 0xffff0000));
}

// Recomputes one mip level over the region from the level below. An odd last row pairs with the padding under it.
void updateLevel(const Strips* levels, int level, const PixelRect& region) {
  const Strips &finer = levels[level - 1], &cells = levels[level];
  const Span strips = region.x.coarsened(level + 4), rows = region.y.coarsened(level);
  for (int strip = strips.begin; strip < strips.end; strip++) {
    Word* out = cells[strip];
    const auto pairsOf = [&](int finerStrip, auto write) {
      const Word* pair = finer[finerStrip] + static_cast<std::ptrdiff_t>(2 * rows.begin);
      for (int y = rows.begin; y < rows.end; y++, pair += 2) write(out[y], pair[0], pair[1]);
    };
    if (level == 1) {
      pairsOf(strip, [](Word& word, Word upper, Word lower) { word = halvePixels(upper, lower); });
      continue;
    }
    pairsOf(2 * strip, [](Word& word, Word upper, Word lower) { word = halveCells(upper, lower); });
    if (finer.has(2 * strip + 1)) {
      pairsOf(2 * strip + 1, [](Word& word, Word upper, Word lower) { word |= halveCells(upper, lower) << 8; });
    }
  }
}

void includeInDiagonals(Mask::Summary& summary, int strip, Span rows) {
  const Word* words = summary.levels[0][strip];
  Span sums = summary.sums, differences = summary.differences;
  // SIMD cannot count zeros, so a vectorized loop would only be larger.
#pragma clang loop vectorize(disable)
  for (int y = rows.begin; y < rows.end; y++) {
    if (words[y] == 0) continue;
    const Span x = Span{std::countr_zero(words[y]), std::bit_width(words[y])}.shifted(32 * strip);
    sums = sums | Span{x.begin + y, x.end + y + 1};
    differences = differences | Span{x.begin - y - 1, x.end - y};
  }
  summary.sums = sums;
  summary.differences = differences;
}

}  // namespace

PixelRect solidIn(const Strips& pixels, int strip, Span rows) {
  const Word* words = pixels[strip];
  Word columns = 0;
  for (int y = rows.begin; y < rows.end; y++) columns |= words[y];
  if (columns == 0) return PixelRect::none();
  while (words[rows.begin] == 0) rows.begin++;
  while (words[rows.end - 1] == 0) rows.end--;
  return {Span{std::countr_zero(columns), std::bit_width(columns)}.shifted(32 * strip), rows};
}

void updateSummary(Mask::Summary& summary, const PixelRect& region) {
  if (region.isEmpty()) return;
  const Span strips = region.x.coarsened(5);
  for (int strip = strips.begin; strip < strips.end; strip++) {
    const PixelRect found = solidIn(summary.levels[0], strip, region.y);
    summary.solidRows[strip] = summary.solidRows[strip] | found.y;
    summary.solid = summary.solid | found;
    includeInDiagonals(summary, strip, found.y);
  }
  summary.octagon = Octagon::within(summary.solid, summary.sums, summary.differences);
  for (int level = 1; level <= summary.topLevel; level++) updateLevel(summary.levels, level, region);
}

}  // namespace hitmask
