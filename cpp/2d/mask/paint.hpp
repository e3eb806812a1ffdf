#pragma once

#include <optional>

#include "2d/mask/mask.hpp"

/// Writing to a mask as a canvas would. A pixel is drawn when its centre is covered.
namespace hitmask {

/// The canvas composite operations, reduced to one bit of alpha.
enum class Blend : std::uint8_t { over, in, out, copy, keep, erase, toggle, clear };

/// Where a shape is sampled within a pixel. Slightly left of and above the centre, so that an edge through the centre
/// follows the canvas rule (low < centre <= high), whichever way the shape faces.
inline constexpr Vec samplePoint(0.5 - 2 * sizeTolerance, 0.5 - 1.3 * sizeTolerance);

/// Replaces each word that the rect touches by change(word, columns, strip, y), where columns marks the rect's bits.
/// Bits outside the rect stay as they are. The rect must lie within the mask.
template <class Change>
void rewrite(Mask& mask, const PixelRect& rect, Change change) {
  if (rect.isEmpty()) return;
  const Span strips = rect.x.coarsened(5), rows = rect.y;
  for (int strip = strips.begin; strip < strips.end; strip++) {
    Word *words = mask.pixels()[strip], columns = columnBits(rect.x, strip);
    for (int y = rows.begin; y < rows.end; y++) {
      words[y] ^= (words[y] ^ change(words[y], columns, strip, y)) & columns;
    }
  }
  mask.edited(rect);
}

/// Sets or clears the part of the rect that lies within the mask.
void fill(Mask& mask, const PixelRect& rect, bool solid);
void invert(Mask& mask);
/// Replaces the pixels under source, whose corner goes to (x, y), as putImageData does. Not for a mask onto itself.
void put(Mask& mask, const Mask& source, int x, int y);
/// A copy of the rect, which may reach outside the mask. Its size must be valid.
Mask crop(const Mask& mask, const PixelRect& rect, double pixelSize);
/// A copy without the clear borders, or nullopt if the mask is all clear.
std::optional<MaskPart> cropTight(const MaskPart& loose, double pixelSize);

/// As the canvas methods of the same names. Boxes are in pixels.
void fillRect(Mask& mask, const Box& box, Blend blend);
void drawImage(Mask& mask, const Mask& source, Box from, Box to, Blend blend);

/// Draws another mask under an affine transform. Its placement maps to `mask`'s local units, not to its pixels.
void draw(Mask& mask, const PlacedMask& shape, Blend blend);

}  // namespace hitmask
