#include "2d/mask/transfer.hpp"

#include <cstring>

#include "2d/mask/paint.hpp"
#include "base/simd.hpp"

namespace hitmask {
namespace {

using simd::U32x4;
using simd::U8x16;

/// A bit for each of 16 pixels: whether alphaOf(four pixels) exceeds the threshold.
template <class AlphaOf>
Word packSixteen(const std::uint32_t* rgba, std::uint8_t threshold, AlphaOf alphaOf) {
  const auto alphas = [&](int first) { return alphaOf(simd::load(rgba + first)); };
  const U8x16 bytes = simd::narrow(simd::narrow(alphas(0), alphas(4)), simd::narrow(alphas(8), alphas(12)));
  return simd::topBits(simd::as<U8x16>(bytes > threshold));
}

template <class AlphaOf>
void pack(Mask& mask, const PixelRect& rect, const std::uint32_t* rgba, std::uint8_t threshold, AlphaOf alphaOf) {
  rewrite(mask, rect, [=](Word, Word, int strip, int y) {
    const std::uint32_t* first = rgba + ((y - rect.y.begin) * rect.x.size() + 32 * strip - rect.x.begin);
    return packSixteen(first, threshold, alphaOf) | packSixteen(first + 16, threshold, alphaOf) << 16;
  });
}

/// How many of a row's bytes belong to the strip.
int bytesInStrip(const Mask& mask, int strip) {
  return std::min(4, bytesPerRow(mask) - 4 * strip);
}

}  // namespace

void readRgba(Mask& mask, const PixelRect& rect, const std::uint32_t* rgba, const SolidRule& rule) {
  if (rule.colorKey < 0) return pack(mask, rect, rgba, rule.threshold, [](U32x4 pixels) { return pixels >> 24; });

  const auto key = simd::as<U8x16>(U32x4{} + static_cast<Word>(rule.colorKey));
  pack(mask, rect, rgba, rule.threshold, [key, slack = rule.keySlack](U32x4 pixels) {
    const auto channels = simd::as<U8x16>(pixels);
    const U8x16 apart = __builtin_elementwise_max(channels, key) - __builtin_elementwise_min(channels, key);
    const U32x4 differing = simd::as<U32x4>(apart > slack) << 8;
    return (pixels >> 24) & simd::as<U32x4>(differing != 0);
  });
}

void writeRgba(const Mask& mask, const PixelRect& rect, std::uint32_t* rgba) {
  for (int y = rect.y.begin; y < rect.y.end; y++) {
    for (int x = rect.x.begin; x < rect.x.end; x += 32) {
      const Word word = mask.wordAt(x, y);
      for (int bit = 0, end = std::min(32, rect.x.end - x); bit < end; bit++) *rgba++ = (word >> bit & 1) * 0xff000000;
    }
  }
}

void readBits(Mask& mask, Span rows, const std::uint8_t* bytes) {
  rewrite(mask, {mask.frame().x, rows}, [&](Word, Word, int strip, int y) {
    Word word = 0;
    std::memcpy(&word, bytes + ((y - rows.begin) * bytesPerRow(mask) + 4 * strip), bytesInStrip(mask, strip));
    return word;
  });
}

void writeBits(const Mask& mask, Span rows, std::uint8_t* bytes) {
  for (int y = rows.begin; y < rows.end; y++) {
    for (int strip = 0; strip < mask.pixels().count; strip++) {
      std::memcpy(bytes, mask.pixels()[strip] + y, bytesInStrip(mask, strip));
      bytes += bytesInStrip(mask, strip);
    }
  }
}

}  // namespace hitmask
