#pragma once

#include <cstdint>
#include <memory>

#include "2d/geometry/placement.hpp"
#include "2d/mask/pixel_rect.hpp"
#include "base/revision.hpp"
#include "base/vector.hpp"

namespace hitmask {

using Word = std::uint32_t;

/// A grid of words stored as vertical strips: the words of one strip lie together, top row first. So one vector holds
/// four rows, and one shift lines up a whole strip.
struct Strips {
  /// Rows of zeros above and below each strip, which let kernels read whole vectors without edge cases.
  static constexpr int padding = 8;

  Word* words = nullptr;
  int count = 0;
  int height = 0;

  int stride() const { return height + padding; }
  Word* operator[](int strip) const { return words + static_cast<std::ptrdiff_t>(strip * stride()); }
  bool has(int strip) const { return static_cast<unsigned>(strip) < static_cast<unsigned>(count); }
};

/// The bits of a strip of 32 columns that lie within the span, which must reach into the strip.
inline Word columnBits(Span columns, int strip) {
  const Span within = columns.shifted(-32 * strip) & Span{0, 32};
  return (~Word{0} << within.begin) & (~Word{0} >> (32 - within.end));
}

/// One bit per pixel, lowest bit leftmost, and a summary that queries use to skip what cannot matter.
///
/// The summary is built on first use and then follows each edit, at a cost in proportion to the edit.
class Mask {
 public:
  struct Summary {
    /// Holds every solid pixel. Erasing does not shrink it.
    PixelRect solid = PixelRect::none();
    /// For each strip, the rows that may hold solid pixels. Strips -1 and `count` exist, and have none.
    Span* solidRows = nullptr;
    /// Level k has a cell for each square of 2^k pixels. Level 0 is the pixels. Above it, a word holds 16 cells: the
    /// low half tells which have any solid pixel, the high half which are all solid.
    Strips* levels = nullptr;
    /// The level of one cell that is larger than the mask. It stands for all higher levels too.
    int topLevel = 0;
  };

  static bool isValidSize(std::int64_t width, std::int64_t height) {
    return width >= 0 && height >= 0 && width <= maxMaskSide && height <= maxMaskSide &&
           width * height <= maxMaskPixels;
  }

  /// Holds nothing, as after a move.
  Mask() = default;
  /// All clear. The size must be valid.
  Mask(int width, int height, double pixelSize = 1);

  /// See base/memory.hpp.
  void keep() { memory::keep(block.get()); }

  int width() const { return block->width; }
  int height() const { return block->pixels.height; }
  double pixelSize() const { return block->pixelSize; }
  PixelRect frame() const { return {{0, width()}, {0, height()}}; }

  /// Whoever writes to these keeps bits beyond the width clear, and then calls edited().
  const Strips& pixels() const { return block->pixels; }
  void edited(const PixelRect& region);
  Revision revision() const { return block->revision; }

  const Summary& summary() const {
    if (!block->isSummarized) [[unlikely]] {
      summarize();
    }
    return block->summary;
  }

  /// Whether its pixels are units and its summary is built, so that a kernel can start at once.
  bool isReadyInUnits() const { return block->isSummarized && block->hasUnitPixels; }

  /// Outside the mask is clear.
  bool get(int x, int y) const {
    return frame().x.contains(x) && frame().y.contains(y) && (pixels()[x >> 5][y] >> (x & 31) & 1) != 0;
  }

  /// The 32 pixels from (x, y) rightwards. Outside the mask is clear.
  Word wordAt(int x, int y) const {
    if (!frame().y.contains(y)) return 0;
    const auto word = [&](int strip) -> std::uint64_t { return pixels().has(strip) ? pixels()[strip][y] : 0; };
    return static_cast<Word>((word(x >> 5) | word((x >> 5) + 1) << 32) >> (x & 31));
  }

  /// The number of solid pixels.
  int count() const;
  /// The smallest rect around the solid pixels.
  PixelRect tightBounds() const;

 private:
  /// Heads the mask's one allocation; the levels, the row spans and the words follow.
  struct Block {
    Strips pixels;
    int width = 0;
    double pixelSize = 1;
    bool hasUnitPixels = pixelSize == 1;
    bool isSummarized = false;
    Summary summary;
    /// Until the next edit: whether summary.solid is tight, and the count, or -1.
    bool isTight = false;
    int count = -1;
    Revision revision = 0;
  };
  struct Release {
    void operator()(Block* released) const { memory::release(released); }
  };

  void summarize() const;

  std::unique_ptr<Block, Release> block;
};

/// A mask cut from another, and where its corner lay, in the other's pixels.
struct MaskPart {
  Mask mask;
  int x = 0;
  int y = 0;
};

/// A mask in the world.
struct PlacedMask {
  const Mask& mask;
  /// From the mask's pixels, not its units.
  Placement placement;

  PlacedMask(const Mask& placed, const Placement& fromUnits)
      : mask(placed), placement(fromUnits.inStepsOf(placed.pixelSize())) {}

  double reach() const { return placement.reach(std::max(mask.width(), mask.height())); }
};

}  // namespace hitmask
