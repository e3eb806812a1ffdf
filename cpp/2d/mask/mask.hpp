#pragma once

#include <cstdint>
#include <memory>

#include "2d/geometry/placement.hpp"
#include "2d/mask/octagon.hpp"
#include "2d/mask/pixel_rect.hpp"
#include "base/revision.hpp"
#include "base/vector.hpp"

namespace hitmask {

using Word = std::uint32_t;

/// A grid of words stored as vertical strips, each one word wide and contiguous in memory, top row first. So one SIMD
/// vector holds four rows, and one shift amount aligns a whole strip.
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

/// A bitmap of solid pixels, one bit each, lowest bit leftmost, with a summary (bounds and a mip pyramid) that lets
/// queries skip clear and solid regions.
///
/// The summary is built on first use and then updated by each edit, at a cost in proportion to the edit.
class Mask {
 public:
  struct Summary {
    /// Contains every solid pixel. Conservative: erasing does not shrink it.
    PixelRect solid = PixelRect::none();
    /// The least and greatest x + y and x - y of the solid pixels' corners, and what those leave of `solid`. These too
    /// are conservative.
    Span sums = Span::none(), differences = Span::none();
    Octagon octagon;
    /// For each strip, the rows that may hold solid pixels. Strips -1 and `count` exist, and have none.
    Span* solidRows = nullptr;
    /// The mip levels. Level k has a cell for each square of 2^k by 2^k pixels, and level 0 is the pixels. Above level
    /// 0 a word holds 16 cells: the low half tells which have any solid pixel, the high half which are all solid.
    Strips* levels = nullptr;
    /// The level whose single cell is larger than the mask. It stands for all higher levels too.
    int topLevel = 0;
  };

  static bool isValidSize(std::int64_t width, std::int64_t height) {
    return width >= 0 && height >= 0 && width <= maxMaskSide && height <= maxMaskSide &&
           width * height <= maxMaskPixels;
  }

  /// A null mask, like one that has been moved from.
  Mask() = default;
  /// All clear. The size must be valid.
  Mask(int width, int height, double pixelSize = 1);

  /// See base/memory.hpp.
  void keep() { memory::keep(block.get()); }

  int width() const { return block->width; }
  int height() const { return block->pixels.height; }
  double pixelSize() const { return block->pixelSize; }
  PixelRect frame() const { return {{0, width()}, {0, height()}}; }

  /// A caller that writes to the pixels must keep bits beyond the width clear, and then call edited().
  const Strips& pixels() const { return block->pixels; }
  void edited(const PixelRect& region);
  Editable& editable() const { return block->editable; }

  const Summary& summary() const {
    if (!block->isSummarized) [[unlikely]] {
      summarize();
    }
    return block->summary;
  }

  /// Whether the pixel size is 1 and the summary is built, so that a kernel can run without any set-up.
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
  /// The header of the mask's single allocation; the levels, the row spans and the words follow.
  struct Block {
    Strips pixels;
    int width = 0;
    double pixelSize = 1;
    bool hasUnitPixels = pixelSize == 1;
    bool isSummarized = false;
    Summary summary;
    /// Cached until the next edit: whether summary.solid is tight, and the number of solid pixels (-1 if unknown).
    bool isTight = false;
    int count = -1;
    Editable editable;
  };
  struct Release {
    void operator()(Block* released) const;
  };

  void summarize() const;

  std::unique_ptr<Block, Release> block;
};

/// A mask cut from another, and the position of its top-left corner in the other's pixels.
struct MaskPart {
  Mask mask;
  int x = 0;
  int y = 0;
};

/// A mask with its transform to world space.
struct PlacedMask {
  const Mask& mask;
  /// Maps pixel coordinates to the world, so it includes the mask's pixel size.
  Placement placement;

  PlacedMask(const Mask& placed, const Placement& fromUnits)
      : mask(placed), placement(fromUnits.inStepsOf(placed.pixelSize())) {}

  [[gnu::always_inline]] double reach() const { return placement.reach(std::max(mask.width(), mask.height())); }
};

}  // namespace hitmask
