#pragma once

#include "2d/mask/mask.hpp"

/// Converting part of a mask to and from outside formats. A part that is written to must lie within the mask.
namespace hitmask {

/// Which RGBA pixels are solid.
struct SolidRule {
  /// Alpha must exceed this.
  std::uint8_t threshold = 0;
  /// A colour that also counts as clear, with red in the low byte; negative for none.
  int colorKey = -1;
  /// How far each channel may be from the key, for browsers that add noise to what a canvas holds.
  std::uint8_t keySlack = 0;
};

/// readRgba reads, and ignores, up to this many pixels before and after its input.
inline constexpr int rgbaMargin = 32;

/// Sets the rect's pixels from `rgba`, which holds just that rect in row-major order.
void readRgba(Mask& mask, const PixelRect& rect, const std::uint32_t* rgba, const SolidRule& rule);
/// Writes solid pixels as opaque black, and clear pixels as transparent.
void writeRgba(const Mask& mask, const PixelRect& rect, std::uint32_t* rgba);

/// The stored format: rows padded to whole bytes, lowest bit leftmost.
inline int bytesPerRow(const Mask& mask) {
  return (mask.width() + 7) / 8;
}
void readBits(Mask& mask, Span rows, const std::uint8_t* bytes);
void writeBits(const Mask& mask, Span rows, std::uint8_t* bytes);

}  // namespace hitmask
