#pragma once

#include <array>
#include <bit>

#include "2d/mask/grid_relation.hpp"
#include "base/simd.hpp"

/// Classifies the cells of mask a against mask b, sixteen at a time, under any affine transform.
///
/// A tile is 4 x 4 cells of an even mip level of a. It is matched with a mip level of b whose cells are about as large,
/// so that it always falls within a window of 8 x 8 of them. The window fits one SIMD vector, and the AABB of each of
/// the tile's cells fits 8-bit fixed point, so a few byte look-ups classify all sixteen. The AABBs are rounded
/// outwards. A cell that they cannot decide becomes a tile two levels down, or at level 0 goes to the exact test in
/// block_overlap.hpp.
namespace hitmask {

struct Tile {
  int level;
  /// The top-left cell, counted in cells of that level.
  int x;
  int y;

  /// The tile that subdivides a cell. Cells are numbered 0 to 15 in row-major order.
  Tile child(int cell) const { return {level - 2, 4 * (x + (cell & 3)), 4 * (y + (cell >> 2))}; }

  PixelRect pixelsOf(int cell) const {
    const int left = (x + (cell & 3)) << level, top = (y + (cell >> 2)) << level, size = 1 << level;
    return {{left, left + size}, {top, top + size}};
  }

  /// A bit for each cell that the region reaches into. The region must lie within the tile.
  unsigned cellsOver(const PixelRect& region) const {
    const Span columns = region.x.coarsened(level).shifted(-x), rows = region.y.coarsened(level).shifted(-y);
    return ((1U << columns.end) - (1U << columns.begin)) * 0x1111 & ((1U << 4 * rows.end) - (1U << 4 * rows.begin));
  }

  /// The finest tile that contains the region and lies within one strip, as every child tile does.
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
  /// Cells that are all solid.
  unsigned solid;
  /// Cells that have a solid pixel and are close to solid pixels of b. No other cell overlaps b.
  unsigned near;
  /// Cells that are all solid and certainly overlap b.
  unsigned hit;
  /// Cells that have a solid pixel and lie wholly within the solid pixels of b.
  unsigned covered;
};

class TileClassifier {
 public:
  TileClassifier(const Mask& a, const Mask& b, const GridRelation& relation, int topLevel);

  /// Whether solid cells of that level should go to the exact test: they are pixels, or so thin in b's grid that
  /// going down would tell little.
  bool isFinal(int level) const { return level == 0 || !footprintAt(level).isThick; }

  /// Inlined so that each caller pays only for the sets that it reads.
  [[gnu::always_inline]] TileCells classify(const Tile& tile) const {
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
            .hit = footprint.isThick ? solid & centred : 0,
            .covered = any & ~nonZeroLanes(~allOfB & columns)};
  }

 private:
  using U8x16 = simd::U8x16;

  /// Fixed point: a cell of b has this many steps per side, so a window has 256.
  static constexpr int stepBits = 5, steps = 1 << stepBits;
  static constexpr simd::F64x2 farSteps{1 << 30, 1 << 30};
  static constexpr int maxTileLevel = 16;

  /// The AABBs of a tile's 16 cells along one axis of b, in steps from the min corner of the tile's AABB.
  struct Lanes {
    U8x16 low, middle, high;
  };

  /// How a tile maps into b's grid. The cells of both masks double with each level, so one footprint serves all levels,
  /// except those that would need cells of b finer than its pixels.
  struct Footprint {
    Lanes x, y;
    /// Maps cells of a to steps.
    Linear perCell;
    Vec tileCorner;
    /// Whether a cell is thick enough in b's grid that it surely overlaps the cell of b containing its `middle`.
    bool isThick;
  };

  static Footprint makeFootprint(const GridRelation& relation, int levelShift);
  static Lanes makeLanes(double perColumn, double perRow);

  const Footprint& footprintAt(int level) const { return footprints[level + levelShift >= 0 ? 0 : 1 + level / 2]; }

  static double powerOfTwo(int exponent) {
    return std::bit_cast<double>(static_cast<std::uint64_t>(1023 + exponent) << 52);
  }

  // Shifting 16-bit lanes is one instruction on common processors; shifting bytes is several.
  static U8x16 columnOf(U8x16 at) { return simd::as<U8x16>(simd::as<simd::U16x8>(at) >> stepBits) & 7; }
  static U8x16 rowOf(U8x16 at) { return simd::as<U8x16>(simd::as<simd::U16x8>(at) >> (stepBits - 1)) & 14; }

  /// The low half tells which of the tile's cells have any solid pixel. Above level 0, the high half tells which are
  /// all solid.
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
    // Rows out of range read the padding. The addresses are integers, since they may be invalid until selected.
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
  /// Level k of a is matched with level k + levelShift of b.
  int levelShift;
  /// a's origin, in steps of b's level 0.
  Vec originInB;
  std::array<Footprint, 2 + maxTileLevel / 2> footprints;
};

}  // namespace hitmask
