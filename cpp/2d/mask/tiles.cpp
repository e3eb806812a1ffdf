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

}  // namespace

TileClassifier::TileClassifier(const Mask& a, const Mask& b, const GridRelation& relation, int topLevel)
    : summaryA(a.summary()),
      summaryB(b.summary()),
      levelShift(exponentAbove(largest(unitSquareExtent(relation.toB)) * (1 / maxCellExtent))),
      originInB(relation.pointInB(Vec(0)) * static_cast<double>(steps)) {
  footprints[0] = makeFootprint(relation, levelShift);
  for (int level = 0; level <= topLevel && level + levelShift < 0; level += 2) {
    footprints[1 + level / 2] = makeFootprint(relation, -level);
  }
}

TileClassifier::Footprint TileClassifier::makeFootprint(const GridRelation& relation, int levelShift) {
  const Linear perCell = relation.toB * powerOfTwo(stepBits - levelShift);
  // A cell's `middle` is within 3 steps of its centre. If that point is in a solid cell of b, the two cells overlap by
  // more than the tolerance on all four separating axes, provided that 3 steps are small compared with a's cell.
  const Vec extentInB = unitSquareExtent(perCell);
  const double stepInA = largest(unitSquareExtent(relation.toA)) * powerOfTwo(levelShift - stepBits);
  const double tolerance = largest(greater(relation.toleranceA, relation.toleranceB));
  return {.x = makeLanes(perCell[0].x, perCell[1].x),
          .y = makeLanes(perCell[0].y, perCell[1].y),
          .perCell = perCell,
          .tileCorner = Box{Vec(0), Vec(4)}.mapped(perCell).min,
          .isThick = lesser(extentInB.x, extentInB.y) > 7 && 3 * stepInA < 0.48 && tolerance < 0.01};
}

TileClassifier::Lanes TileClassifier::makeLanes(double perColumn, double perRow) {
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
  const U8x16 high = low + extent;
  return {low, simd::average(low, high), high};
}

}  // namespace hitmask
