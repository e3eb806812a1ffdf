#include "2d/mask/paint.hpp"

#include <bit>

#include "2d/mask/scan.hpp"

namespace hitmask {
namespace {

void clearOutside(Mask& mask, const PixelRect& rect) {
  const PixelRect frame = mask.frame();
  if (rect.isEmpty()) return fill(mask, frame, false);
  fill(mask, {frame.x, {0, rect.y.begin}}, false);
  fill(mask, {frame.x, {rect.y.end, frame.y.end}}, false);
  fill(mask, {{0, rect.x.begin}, rect.y}, false);
  fill(mask, {{rect.x.end, frame.x.end}, rect.y}, false);
}

/// Blends a source that is clear outside the rect. sourceWord(columns, strip, y) need only be right in those columns.
template <class SourceWord>
void composite(Mask& mask, const PixelRect& rect, Blend blend, SourceWord sourceWord) {
  const auto when = [](bool holds) { return holds ? ~Word{0} : Word{0}; };
  const bool clearsOutside = blend == Blend::in || blend == Blend::out || blend == Blend::copy;
  // The truth table, so that one loop serves every operation.
  const Word ifBoth = when(blend == Blend::over || blend == Blend::in || blend == Blend::copy || blend == Blend::keep);
  const Word ifSourceOnly =
      when(blend == Blend::over || blend == Blend::out || blend == Blend::copy || blend == Blend::toggle);
  const Word ifDestinationOnly = when(!clearsOutside && blend != Blend::clear);

  if (clearsOutside) clearOutside(mask, rect);
  rewrite(mask, rect, [&](Word destination, Word columns, int strip, int y) {
    const Word source = sourceWord(columns, strip, y);
    return (source & destination & ifBoth) | (source & ~destination & ifSourceOnly) |
           (~source & destination & ifDestinationOnly);
  });
}

/// Blends the source, translated by whole pixels.
void blit(Mask& mask, const PixelRect& rect, Blend blend, const Mask& source, Vec shift) {
  const int dx = clampToInt(shift.x, -maxMaskSide, maxMaskSide), dy = clampToInt(shift.y, -maxMaskSide, maxMaskSide);
  composite(mask, rect, blend, [&](Word, int strip, int y) { return source.wordAt(32 * strip - dx, y - dy); });
}

/// Packs isSolid(x) into a word, for the given columns of the strip.
template <class IsSolid>
Word sample(Word columns, int strip, IsSolid isSolid) {
  Word word = 0;
  for (int bit = std::countr_zero(columns), end = std::bit_width(columns); bit < end; bit++) {
    word |= static_cast<Word>(isSolid(32 * strip + bit)) << bit;
  }
  return word;
}

bool hasArea(const Box& box) {
  return box.min.x < box.max.x && box.min.y < box.max.y;
}

}  // namespace

void fill(Mask& mask, const PixelRect& rect, bool solid) {
  rewrite(mask, rect & mask.frame(), [solid](Word, Word columns, int, int) { return solid ? columns : 0; });
}

void invert(Mask& mask) {
  rewrite(mask, mask.frame(), [](Word word, Word, int, int) { return ~word; });
}

void put(Mask& mask, const Mask& source, int x, int y) {
  rewrite(mask, source.frame().shifted(x, y) & mask.frame(),
          [&](Word, Word, int strip, int row) { return source.wordAt(32 * strip - x, row - y); });
}

Mask crop(const Mask& mask, const PixelRect& rect, double pixelSize) {
  Mask part(rect.x.size(), rect.y.size(), pixelSize);
  const Strips source = mask.pixels(), target = part.pixels();
  const Span rows = rect.y & mask.frame().y;
  const int shift = rect.x.begin & 31;
  for (int strip = 0; strip < target.count && !rows.isEmpty(); strip++) {
    const int left = strip + (rect.x.begin >> 5), right = left + 1;
    if (!source.has(left) && !source.has(right)) continue;
    // A missing strip reads its neighbour instead, and keeps none of it.
    const Word *low = source[source.has(left) ? left : right], *high = source[source.has(right) ? right : left];
    const Word columns = columnBits(part.frame().x, strip);
    const Word ofLow = source.has(left) ? columns : 0, ofHigh = source.has(right) ? columns : 0;
    Word* words = target[strip] + (rows.begin - rect.y.begin);
    for (int y = rows.begin; y < rows.end; y += 4, words += 4) {
      simd::store(words, (simd::load(low + y) >> shift & ofLow) | (simd::load(high + y) << 1 << (31 - shift) & ofHigh));
    }
    // The last step may have run past the rows.
    simd::store(target[strip] + (rows.end - rect.y.begin), simd::U32x4{});
  }
  part.edited(part.frame());
  return part;
}

std::optional<MaskPart> cropTight(const MaskPart& loose, double pixelSize) {
  // tightBounds() would build a summary that nothing else needs.
  const PixelRect solid = solidBounds(loose.mask);
  if (solid.isEmpty()) return std::nullopt;
  return MaskPart{crop(loose.mask, solid, pixelSize), loose.x + solid.x.begin, loose.y + solid.y.begin};
}

void fillRect(Mask& mask, const Box& box, Blend blend) {
  if (!hasArea(box)) return;
  composite(mask, mask.frame().centresIn(box), blend, [](Word columns, int, int) { return columns; });
}

void drawImage(Mask& mask, const Mask& source, Box from, Box to, Blend blend) {
  if (!hasArea(from) || !hasArea(to)) return;
  const Vec fromSize = from.max - from.min, toSize = to.max - to.min;
  // As on a canvas, the part of `from` outside the source is clipped away, and `to` is clipped in proportion.
  const Box within{greater(from.min, Vec(0)), lesser(from.max, source.frame().box().max)};
  if (!hasArea(within)) return;
  const PixelRect texels = source.frame().cellsIn(within);
  const PixelRect rect = mask.frame().centresIn(
      {to.min + (within.min - from.min) * toSize / fromSize, to.max - (from.max - within.max) * toSize / fromSize});

  if (&source == &mask) {
    const Vec corner = texels.box().min;
    return drawImage(mask, crop(source, texels, 1), from.shifted(-corner), to, blend);
  }
  if (fromSize == toSize) return blit(mask, rect, blend, source, glm::floor(to.min - from.min + 0.5));
  const auto texel = [&](int axis, Span range, int pixel) {
    const double at = from.min[axis] + (pixel + 0.5 - to.min[axis]) * fromSize[axis] / toSize[axis];
    return ceilWithin(at - 1, range.begin, range.end - 1);
  };
  composite(mask, rect, blend, [&](Word columns, int strip, int y) {
    const int row = texel(1, texels.y, y);
    return sample(columns, strip, [&](int x) { return source.get(texel(0, texels.x, x), row); });
  });
}

void draw(Mask& mask, const PlacedMask& shape, Blend blend) {
  if (shape.placement.isCollapsed() || shape.mask.frame().isEmpty()) return;
  // Blend::clear would clear the shape's whole bounding rect, so it erases only the shape instead.
  if (blend == Blend::clear) blend = Blend::erase;
  const Linear toMask = shape.placement.linear / mask.pixelSize();
  const Vec origin = shape.placement.apply(Vec(0)) / mask.pixelSize();
  const PixelRect rect = mask.frame().cellsIn(shape.mask.frame().box().mapped(toMask).shifted(origin));

  const Mask copy = &shape.mask == &mask ? crop(mask, mask.frame(), 1) : Mask();
  const Mask& source = &shape.mask == &mask ? copy : shape.mask;
  if (toMask == Linear(1)) return blit(mask, rect, blend, source, -glm::floor(samplePoint - origin));
  const Linear toShape = shape.placement.inverseLinear() * mask.pixelSize();
  const Box frame = source.frame().box();
  composite(mask, rect, blend, [&](Word columns, int strip, int y) {
    const auto pointAt = [&](int x) { return toShape * (Vec(x, y) - origin + samplePoint); };
    // Early out: most words in the AABB of a thin, rotated shape miss the shape.
    const Vec first = pointAt(32 * strip), last = pointAt(32 * strip + 31);
    if (Box{greater(lesser(first, last), frame.min), lesser(greater(first, last), frame.max)}.isEmpty()) return Word{0};
    return sample(columns, strip, [&](int x) {
      const Vec at = pointAt(x);
      return source.get(floorWithin(at.x, -1, maxMaskSide), floorWithin(at.y, -1, maxMaskSide));
    });
  });
}

}  // namespace hitmask
