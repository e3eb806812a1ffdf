#include "2d/mask/tiles.hpp"

namespace hitmask {
namespace {

/// The largest extent of a cell of a, in cells of b. A tile's AABB, with rounding, must fit the window from anywhere in
/// the window's first cell: 31 + 4 * 32 * 1.7 + 4 < 256 steps.
constexpr double maxCellExtent = 1.7;

/// The least k for which value < 2^k. The value must be positive.
int exponentAbove(double value) {
  return static_cast<int>(std::bit_cast<std::uint64_t>(value) >> 52) - 1022;
}

int wholePart(double small) {
  return simd::wholeToInts(simd::floor(simd::F64x2{small, small}))[0];
}

double powerOfTwo(int exponent) {
  return std::bit_cast<double>(static_cast<std::uint64_t>(1023 + exponent) << 52);
}

using simd::as, simd::F64x2, simd::load, simd::lookUp, simd::U16x8, simd::U32x4, simd::U8x16;

/// 8 x 8 cells, a byte for each row: which have any solid pixel, and which are all solid.
struct Window {
  U8x16 any, all;
};

/// One mip level of a mask.
class Level {
 public:
  Level(const Mask::Summary& summary, int level)
      : strips(summary.levels[std::min(level, summary.topLevel)]), stripBits(level == 0 ? 5 : 4) {}

  /// The tile from the cell (x, y), which must lie within one strip. The low half tells which cells have any solid
  /// pixel. Above level 0, the high half tells which are all solid.
  Word tileAt(int x, int y) const {
    const Word* rows = strips[x >> stripBits] + y;
    const auto twoRows = [&](int row) {
      return load<std::uint64_t>(rows + row) >> (x & ((1 << stripBits) - 1)) & 0x000f000f000f000f;
    };
    const std::uint64_t nibbles = twoRows(0) | twoRows(2) << 8;
    return static_cast<Word>(nibbles | nibbles >> 28);
  }

  /// The window from the cell (x, y), which may lie anywhere.
  [[gnu::always_inline]] Window windowAt(int x, int y) const {
    static constexpr std::array<Word, 8> clear{};
    const int strip = x >> stripBits;
    // Rows out of range read the padding. The addresses are integers, since they may be invalid until selected.
    const int row = std::min(std::max(y, -Strips::padding), strips.height);
    const std::uintptr_t stride = strips.stride() * sizeof(Word);
    const auto first = reinterpret_cast<std::uintptr_t>(strips.words + row) + strip * stride;
    const auto none = reinterpret_cast<std::uintptr_t>(clear.data());
    // NOLINTBEGIN(performance-no-int-to-ptr)
    const auto* left = reinterpret_cast<const Word*>(strips.has(strip) ? first : none);
    const auto* right = reinterpret_cast<const Word*>(strips.has(strip + 1) ? first + stride : none);
    // NOLINTEND(performance-no-int-to-ptr)

    if (stripBits == 5) {
      const Word factor = Word{2} << (~x & 31);
      const auto fourRows = [&](int at) { return (load(left + at) >> (x & 31) | load(right + at) * factor) & 0xff; };
      const U16x8 rows = simd::narrow(fourRows(0), fourRows(4));
      const U8x16 pixels = simd::narrow(rows, rows);
      return {pixels, pixels};
    }
    const auto shift = static_cast<std::uint16_t>(x & 15);
    const auto factor = static_cast<std::uint16_t>(0x10000 >> shift);
    const auto fourRows = [&](int at) {
      return (load<U16x8>(left + at) >> shift | load<U16x8>(right + at) * factor) & 0xff;
    };
    const auto rows = as<U16x8>(simd::narrow(fourRows(0), fourRows(4)));
    return {simd::narrow(rows & 0xff, rows & 0xff), simd::narrow(rows >> 8, rows >> 8)};
  }

 private:
  Strips strips;
  int stripBits;
};

}  // namespace

unsigned occupiedCells(const Mask& mask, const Tile& tile, const PixelRect& region) {
  return tile.cellsOver(region) & Level(mask.summary(), tile.level).tileAt(tile.x, tile.y);
}

TileClassifier::TileClassifier(const Mask& a, const Mask& b, const GridRelation& relation, int topLevel)
    : summaryA(a.summary()),
      summaryB(b.summary()),
      levelShift(exponentAbove(largest(unitSquareExtent(relation.toB)) * (1 / maxCellExtent))),
      thinness(largest(unitSquareExtent(relation.toA))),
      originInB(relation.pointInB(Vec(0)) * static_cast<double>(steps)) {
  setFootprint(footprints[0], relation, levelShift);
  for (int level = 0; level <= topLevel && level + levelShift < 0; level += 2) {
    setFootprint(footprints[1 + level / 2], relation, -level);
  }
}

void TileClassifier::setFootprint(Footprint& footprint, const GridRelation& relation, int levelShift) {
  const Linear perCell = relation.toB * powerOfTwo(stepBits - levelShift);
  const Vec extentInB = unitSquareExtent(perCell);
  const double stepInA = largest(unitSquareExtent(relation.toA)) * powerOfTwo(levelShift - stepBits);
  const double tolerance = largest(greater(relation.toleranceA, relation.toleranceB));
  // A solid cell of b that comes within this many steps of a cell's centre overlaps that cell by more than the
  // tolerance, on all four separating axes.
  const double sureReach = lesser(0.48 / stepInA, lesser(extentInB.x, extentInB.y) / 2 - 0.5);
  // The inner square is up to 2 steps off centre, and must span no more than two cells of b.
  const auto innerReach = static_cast<std::uint8_t>(floorWithin(sureReach - 2, 0, steps / 2));
  footprint.x = makeLanes(perCell[0].x, perCell[1].x, innerReach);
  footprint.y = makeLanes(perCell[0].y, perCell[1].y, innerReach);
  footprint.perCell = perCell;
  footprint.tileCorner = Box{Vec(0), Vec(4)}.mapped(perCell).min;
  footprint.isThick = sureReach > 3 && tolerance < 0.01;
}

TileClassifier::Lanes TileClassifier::makeLanes(double perColumn, double perRow, std::uint8_t innerReach) {
  // Works in steps with 8 extra fraction bits. Each term is rounded down, and six terms lose under 0.03 of a step.
  using simd::U16x8;
  const auto fixed = [](double value) { return static_cast<std::uint16_t>(wholePart(std::abs(value) * 256)); };
  constexpr U16x8 column{0, 1, 2, 3, 0, 1, 2, 3}, upperRows{0, 0, 0, 0, 1, 1, 1, 1};
  // Counting from the tile's low corner runs backwards along a negative direction.
  const auto flip = [](double value) { return static_cast<std::uint16_t>(value < 0 ? 3 : 0); };
  const U16x8 alongRow = (column ^ flip(perColumn)) * fixed(perColumn);
  const U16x8 upper = alongRow + (upperRows ^ flip(perRow)) * fixed(perRow);
  const U16x8 lower = alongRow + ((upperRows + 2) ^ flip(perRow)) * fixed(perRow);
  const U8x16 low = simd::narrow(upper >> 8, lower >> 8);
  // The tile's corner is taken 1 to 2 steps early, and `low` up to 1.03 more. Lanes are rounded down again when they
  // pick a cell, so the true high end has only to lie below high + 1.
  const auto extent = static_cast<std::uint8_t>(wholePart(std::abs(perColumn) + std::abs(perRow) + 3.1));
  const U8x16 high = low + extent, middle = simd::average(low, high);
  return {low, middle - innerReach, middle + innerReach, high};
}

template <bool arePixels>
Siblings TileClassifier::classifyAll(const Tile& parent, unsigned cells) const {
  constexpr U8x16 fromColumn{255, 254, 252, 248, 240, 224, 192, 128}, upToColumn{1, 3, 7, 15, 31, 63, 127, 255};
  constexpr F64x2 farSteps{1 << 30, 1 << 30};
  static constexpr std::array<F64x2, 4> cellsBefore{{{0, 0}, {4, 4}, {8, 8}, {12, 12}}};
  // Shifting 16-bit lanes is one instruction on common processors; shifting bytes is several.
  const auto cellOf = [](U8x16 at) { return as<U8x16>(as<U16x8>(at) >> stepBits) & 7; };

  const int level = arePixels ? 0 : parent.level - 2, levelB = arePixels ? 0 : std::max(0, level + levelShift);
  const Level a(summaryA, level), b(summaryB, levelB);
  const Footprint& footprint = footprintAt(level);
  const Lanes alongX = footprint.x, alongY = footprint.y;
  const F64x2 perColumn = lanes(footprint.perCell[0]), perRow = lanes(footprint.perCell[1]);
  const int firstX = 4 * parent.x, firstY = 4 * parent.y;
  const F64x2 corner = (perColumn * static_cast<double>(firstX) + perRow * static_cast<double>(firstY)) +
                       (lanes(originInB) * powerOfTwo(-levelB) + lanes(footprint.tileCorner));
  // Rounded to the nearest step, this is 1 to 2 steps early, which absorbs the rounding of `corner`.
  const F64x2 first = simd::lesser(farSteps, simd::greater(-farSteps, corner - 1.5));

  Siblings found;
  found.solid = found.near = found.hit = found.covered = {};
  forEachCell(cells, [&](int child) {
    const int column = child & 3, row = child >> 2;
    const Word own = a.tileAt(firstX + 4 * column, firstY + 4 * row);
    const Word any = own & 0xffff, solid = level == 0 ? any : own >> 16;

    const simd::I32x4 start = simd::wholeToInts(first + perColumn * cellsBefore[column] + perRow * cellsBefore[row]);
    const int left = start[0] >> stepBits, top = start[2] >> stepBits;
    const Window window = b.windowAt(left, top);
    const auto fractions = as<U8x16>(start) & (steps - 1);
    const std::uint8_t fractionX = fractions[0], fractionY = fractions[8];

    const auto columnsBetween = [&](U8x16 low, U8x16 high) {
      return lookUp(fromColumn, cellOf(low + fractionX)) & lookUp(upToColumn, cellOf(high + fractionX));
    };
    const U8x16 columns = columnsBetween(alongX.low, alongX.high);
    const U8x16 innerColumns = columnsBetween(alongX.innerLow, alongX.innerHigh);
    // These are at most a cell apart, so they skip no row.
    const U8x16 upper = cellOf(alongY.low + fractionY), innerUpper = cellOf(alongY.innerLow + fractionY);
    const U8x16 innerLower = cellOf(alongY.innerHigh + fractionY), lower = cellOf(alongY.high + fractionY);
    const U8x16 anyOfB = (lookUp(window.any, innerUpper) | lookUp(window.any, innerLower)) |
                         (lookUp(window.any, upper) | lookUp(window.any, lower));
    const U8x16 upperAll = lookUp(window.all, innerUpper), lowerAll = lookUp(window.all, innerLower);
    const U8x16 allOfB = lookUp(window.all, upper) & upperAll & lowerAll & lookUp(window.all, lower);

    const auto zeroLanes = [](U8x16 bytes) { return simd::topBits(as<U8x16>(bytes == 0)); };
    const Word near = any & ~zeroLanes(anyOfB & columns), covered = any & zeroLanes(~allOfB & columns);
    const Word hit = solid & ~zeroLanes((upperAll | lowerAll) & innerColumns);
    const std::uint64_t rows = as<std::array<std::uint64_t, 2>>(window.any)[0];
    found.solid.of[child] = static_cast<std::uint16_t>(solid);
    found.near.of[child] = static_cast<std::uint16_t>(near);
    found.hit.of[child] = static_cast<std::uint16_t>(hit);
    found.covered.of[child] = static_cast<std::uint16_t>(covered);
    found.windows[child] = __builtin_rotateleft64(rows, left + 8 * top);
  });
  if (!footprint.isThick) found.hit = {};
  return found;
}

template Siblings TileClassifier::classifyAll<false>(const Tile&, unsigned) const;
template Siblings TileClassifier::classifyAll<true>(const Tile&, unsigned) const;

}  // namespace hitmask
