#include "2d/mask/scan.hpp"

namespace hitmask {

int countIn(const Mask& mask, const PixelRect& rect) {
  if (rect.isEmpty()) return 0;
  int count = 0;
  const Span strips = rect.x.coarsened(5);
  for (int strip = strips.begin; strip < strips.end; strip++) {
    const Word *words = mask.pixels()[strip], columns = columnBits(rect.x, strip);
    for (int y = rect.y.begin; y < rect.y.end; y++) count += std::popcount(words[y] & columns);
  }
  return count;
}

bool anyIn(const Mask& mask, const PixelRect& rect) {
  if (rect.isEmpty()) return false;
  const Span strips = rect.x.coarsened(5);
  for (int strip = strips.begin; strip < strips.end; strip++) {
    const Word *words = mask.pixels()[strip], columns = columnBits(rect.x, strip);
    for (int y = rect.y.begin; y < rect.y.end; y++) {
      if ((words[y] & columns) != 0) return true;
    }
  }
  return false;
}

PixelRect solidBounds(const Mask& mask) {
  const Strips pixels = mask.pixels();
  PixelRect solid = PixelRect::none();
  for (int strip = 0; strip < pixels.count; strip++) {
    simd::U32x4 seen{};
    simd::I32x4 rows{0, 1, 2, 3}, first = simd::I32x4{} + solid.y.begin, last = simd::I32x4{} + (solid.y.end - 1);
    // Rows past the last are padding, and clear.
    for (int y = 0; y < pixels.height; y += 4, rows += 4) {
      const simd::U32x4 words = simd::load(pixels[strip] + y);
      seen |= words;
      first = words == 0 ? first : __builtin_elementwise_min(first, rows);
      last = words == 0 ? last : __builtin_elementwise_max(last, rows);
    }
    const Word columns = __builtin_reduce_or(seen);
    if (columns == 0) continue;
    solid = {solid.x | Span{std::countr_zero(columns), std::bit_width(columns)}.shifted(32 * strip),
             {__builtin_reduce_min(first), __builtin_reduce_max(last) + 1}};
  }
  return solid;
}

Span rowEnds(const Mask& mask, int y) {
  const Strips& pixels = mask.pixels();
  int first = 0, last = pixels.count - 1;
  while (first <= last && pixels[first][y] == 0) first++;
  if (first > last) return {};
  while (pixels[last][y] == 0) last--;
  return {32 * first + std::countr_zero(pixels[first][y]), 32 * last + std::bit_width(pixels[last][y])};
}

std::optional<Vec> centroid(const Mask& mask) {
  if (mask.count() == 0) return std::nullopt;
  // Sums of twice the centres are whole, and stay below 2^53.
  Vec twiceSum(0);
  for (int y = 0; y < mask.height(); y++) {
    forEachRun(mask, mask.frame().x, y,
               [&](Span run) { twiceSum += Vec(run.begin + run.end, 2 * y + 1) * static_cast<double>(run.size()); });
  }
  return twiceSum / (2.0 * mask.count());
}

}  // namespace hitmask
