#pragma once

#include <array>
#include <bit>

#include "2d/mask/grid_relation.hpp"
#include "base/simd.hpp"

/// Sorting the cells of mask a against mask b, sixteen at a time, under any affine relation.
///
/// A tile is 4 x 4 cells of one even level of a's summary. It is matched with a level of b whose cells are about as
/// large, so that it always falls within a window of 8 x 8 of them. The window fits one vector, and the box around
/// each of the tile's cells fits 8-bit fixed point, so a few byte look-ups sort all sixteen. Boxes are rounded
/// outwards: what they cannot settle goes down two levels, and from level 0 to block_overlap.hpp.
namespace hitmask {

struct Tile {
  int level;
  /// The first cell, counted in cells of that level.
  int x;
  int y;

  /// Cells are numbered in reading order.
  Tile child(int cell) const { return {level - 2, 4 * (x + (cell & 3)), 4 * (y + (cell >> 2))}; }

  PixelRect pixelsOf(int cell) const {
    const int left = (x + (cell & 3)) << level, top = (y + (cell >> 2)) << level, size = 1 << level;
    return {{left, left + size}, {top, top + size}};
  }

  /// The cells that a region within the tile reaches into.
  unsigned cellsOver(const PixelRect& region) const {
    const Span columns = region.x.coarsened(level).shifted(-x), rows = region.y.coarsened(level).shifted(-y);
    return ((1U << columns.end) - (1U << columns.begin)) * 0x1111 & ((1U << 4 * rows.end) - (1U << 4 * rows.begin));
  }

  /// The finest tile that holds the region and lies within one strip, as every child does.
  static Tile around(const PixelRect& region) {
    const int longest = std::max(region.x.size(), region.y.size());
    for (int level = std::max(0, std::bit_width(static_cast<unsigned>(longest - 1)) - 1) & ~1;; level += 2) {
      const Span columns = region.x.coarsened(level), rows = region.y.coarsened(level);
      const int x = std::min(columns.begin, (columns.begin & ~15) + 12);
      if (columns.end - x <= 4 && rows.size() <= 4) return {level, x, rows.begin};
    }
  }
};

/// Sets of a tile's cells, one bit each.
struct TileCells {
  /// All solid.
  unsigned solid;
  /// Partly solid at least, and close to solid pixels of b. No other cell overlaps b.
  unsigned near;
  /// All solid, and sure to overlap b.
  unsigned hit;
  /// Wholly within the solid pixels of b.
  unsigned covered;
};

class TileSorter {
 public:
  TileSorter(const Mask& a, const Mask& b, const GridRelation& relation, int topLevel);

  /// Whether solid cells of that level should go to the exact test: they are pixels, or so thin in b's grid that
  /// going down would tell little.
  bool isFinal(int level) const { return level == 0 || !footprintAt(level).isStout; }

  /// Inlined so that each caller pays only for the sets that it reads.
  [[gnu::always_inline]] TileCells sort(const Tile& tile) const {
    using simd::lookUp, simd::nonZeroLanes;
    // Byte 2r of a window tells which cells of row r have any solid pixel, and byte 2r + 1 which are all solid.
    constexpr U8x16 onlyColumn{1, 2, 4, 8, 16, 32, 64, 128};
    constexpr U8x16 fromColumn{255, 254, 252, 248, 240, 224, 192, 128}, upToColumn{1, 3, 7, 15, 31, 63, 127, 255};

    const Word own = ownCells(tile);
    const unsigned any = own & 0xffff, solid = tile.level == 0 ? any : own >> 16;

    const Footprint& footprint = footprintAt(tile.level);
    const int levelB = std::max(0, tile.level + levelShift);
    const simd::F64x2 corner = (lanes(footprint.perCell[0]) * static_cast<double>(tile.x) +
                                lanes(footprint.perCell[1]) * static_cast<double>(tile.y)) +
                               (lanes(originInB) * powerOfTwo(-levelB) + lanes(footprint.tileCorner));
    // One step less absorbs the rounding of `corner`.
    const simd::I32x4 start = clampToInts(simd::floor(corner), -farSteps, farSteps) - 1;
    const int left = start[0], top = start[2];
    const U8x16 other = window(levelB, left >> stepBits, top >> stepBits);
    const auto fractionX = static_cast<std::uint8_t>(left & (steps - 1));
    const auto fractionY = static_cast<std::uint8_t>(top & (steps - 1));

    // A box spans at most three rows.
    const U8x16 upper = rowOf(footprint.y.low + fractionY), middle = rowOf(footprint.y.middle + fractionY);
    const U8x16 lower = rowOf(footprint.y.high + fractionY);
    const U8x16 columns = lookUp(fromColumn, columnOf(footprint.x.low + fractionX)) &
                          lookUp(upToColumn, columnOf(footprint.x.high + fractionX));
    const U8x16 anyOfB = lookUp(other, upper) | lookUp(other, middle) | lookUp(other, lower);
    const U8x16 middleAll = lookUp(other, middle + 1);
    const U8x16 allOfB = lookUp(other, upper + 1) & middleAll & lookUp(other, lower + 1);
    const unsigned centred = nonZeroLanes(middleAll & lookUp(onlyColumn, columnOf(footprint.x.middle + fractionX)));

    return {.solid = solid,
            .near = any & nonZeroLanes(anyOfB & columns),
            .hit = footprint.isStout ? solid & centred : 0,
            .covered = any & ~nonZeroLanes(~allOfB & columns)};
  }

 private:
  using U8x16 = simd::U8x16;

  /// Fixed point: a cell of b has this many steps, so a window has 256.
  static constexpr int stepBits = 5, steps = 1 << stepBits;
  static constexpr simd::F64x2 farSteps{1 << 30, 1 << 30};
  static constexpr int maxTileLevel = 16;

  /// The boxes of a tile's cells along one axis of b, in steps from the box around the tile.
  struct Lanes {
    U8x16 low, middle, high;
  };

  /// How a tile lies in b. Both sides double with each level, so one footprint serves all levels, except those at
  /// which b has run out of finer cells.
  struct Footprint {
    Lanes x, y;
    /// In steps.
    Linear perCell;
    Vec tileCorner;
    /// Whether a cell surely overlaps the cell of b that holds its middle lane.
    bool isStout;
  };

  static Footprint makeFootprint(const GridRelation& relation, int levelShift);
  static Lanes makeLanes(double perColumn, double perRow);

  const Footprint& footprintAt(int level) const { return footprints[level + levelShift >= 0 ? 0 : 1 + level / 2]; }

  static double powerOfTwo(int exponent) {
    return std::bit_cast<double>(static_cast<std::uint64_t>(1023 + exponent) << 52);
  }

  // Shifting pairs of bytes is one instruction on common processors; shifting bytes is several.
  static U8x16 columnOf(U8x16 at) { return simd::as<U8x16>(simd::as<simd::U16x8>(at) >> stepBits) & 7; }
  static U8x16 rowOf(U8x16 at) { return simd::as<U8x16>(simd::as<simd::U16x8>(at) >> (stepBits - 1)) & 14; }

  /// The tile's cells that have any solid pixel; and in the high half, above level 0, those that are all solid.
  Word ownCells(const Tile& tile) const {
    const int stripBits = tile.level == 0 ? 5 : 4;
    const Word* rows = summaryA.levels[tile.level][tile.x >> stripBits] + tile.y;
    const auto twoRows = [&](int row) {
      return simd::load<std::uint64_t>(rows + row) >> (tile.x & ((1 << stripBits) - 1)) & 0x000f000f000f000f;
    };
    const std::uint64_t nibbles = twoRows(0) | twoRows(2) << 8;
    return static_cast<Word>(nibbles | nibbles >> 28);
  }

  /// 8 x 8 cells of a level of b, from the cell (x, y), which may lie anywhere.
  [[gnu::always_inline]] U8x16 window(int level, int x, int y) const {
    using simd::as, simd::load, simd::U16x8, simd::U32x4;
    static constexpr std::array<Word, 8> clear{};
    const Strips& strips = summaryB.levels[std::min(level, summaryB.topLevel)];
    const int strip = x >> (level == 0 ? 5 : 4);
    // Rows out of range read the padding. The addresses are integers since they may point nowhere until chosen.
    const int row = std::min(std::max(y, -Strips::padding), strips.height);
    const std::uintptr_t stride = strips.stride() * sizeof(Word);
    const auto first = reinterpret_cast<std::uintptr_t>(strips.words + row) + strip * stride;
    const auto none = reinterpret_cast<std::uintptr_t>(clear.data());
    // NOLINTBEGIN(performance-no-int-to-ptr)
    const auto* left = reinterpret_cast<const Word*>(strips.has(strip) ? first : none);
    const auto* right = reinterpret_cast<const Word*>(strips.has(strip + 1) ? first + stride : none);
    // NOLINTEND(performance-no-int-to-ptr)

    if (level == 0) {
      const auto fourRows = [&](int at) {
        return (load(left + at) >> (x & 31) | load(right + at) << 1 << (~x & 31)) & 0xff;
      };
      const U16x8 pixels = simd::narrow(fourRows(0), fourRows(4));
      return as<U8x16>(pixels | pixels << 8);
    }
    const auto shift = static_cast<std::uint16_t>(x & 15);
    const auto factor = static_cast<std::uint16_t>(0x10000 >> shift);
    const auto fourRows = [&](int at) {
      return (load<U16x8>(left + at) >> shift | load<U16x8>(right + at) * factor) & 0xff;
    };
    return simd::narrow(fourRows(0), fourRows(4));
  }

  const Mask::Summary& summaryA;
  const Mask::Summary& summaryB;
  /// A level of a is matched with this much higher a level of b.
  int levelShift;
  /// a's corner, in steps of b's level 0.
  Vec originInB;
  std::array<Footprint, 2 + maxTileLevel / 2> footprints;
};

}  // namespace hitmask
