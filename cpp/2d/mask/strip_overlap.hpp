#pragma once

#include "2d/mask/mask.hpp"
#include "base/simd.hpp"

/// The kernel of alignedOverlaps(). See 2d/mask/aligned.hpp for the meaning of the offset and the spills.
namespace hitmask {

/// Tests one strip of b (`moving`) against the two strips of a that it straddles. All three pointers start at the same
/// row of a.
///
/// Bits are shifted left by multiplication, so that a factor of 0 can stand for a shift by 32 or for a missing strip.
template <int spillX, int spillY>
struct StripTest {
  const Word *left, *right, *moving;
  Word ontoLeft, fromRight;

  simd::U32x4 sharedBits(int row) const {
    simd::U32x4 b = simd::load(moving + row);
    if constexpr (spillY != 0) b |= simd::load(moving + row - 1);
    simd::U32x4 bOnLeft = b * ontoLeft, rightOnB = simd::load(right + row) * fromRight;
    if constexpr (spillX != 0) {
      bOnLeft |= bOnLeft + bOnLeft;
      rightOnB |= rightOnB + rightOnB;
    }
    return (bOnLeft & simd::load(left + row)) | (rightOnB & b);
  }

  /// Reads up to seven rows too many. Those are clear in one mask or the other, if only as padding.
  bool hitsWithin(int rows) const {
    for (int row = 0; row < rows; row += 8) {
      if (simd::any(sharedBits(row) | sharedBits(row + 4))) return true;
    }
    return false;
  }
};

template <int spillX, int spillY>
[[gnu::always_inline]] inline bool stripsOverlap(const Mask::Summary& a, const Mask::Summary& b, int dx, int dy) {
  const Span columns = Span{a.solid.x.begin - dx - spillX, a.solid.x.end - dx} & b.solid.x;
  if (columns.isEmpty()) return false;
  const Span strips = columns.coarsened(5);
  const Strips &stripsA = a.levels[0], &stripsB = b.levels[0];
  const Span *rowsA = a.solidRows, *rowsB = b.solidRows;
  const Word ontoLeft = Word{1} << (dx & 31), fromRight = static_cast<Word>(2 - spillX) << (31 - (dx & 31));
  for (int strip = strips.begin; strip < strips.end; strip++) {
    const int left = strip + (dx >> 5), right = left + 1;
    const Span rows = (rowsA[left] | rowsA[right]) & Span{rowsB[strip].begin + dy, rowsB[strip].end + dy + spillY};
    if (rows.isEmpty()) continue;
    const bool hasLeft = left >= 0, hasRight = right < stripsA.count;
    const StripTest<spillX, spillY> test{
        stripsA[hasLeft ? left : right] + rows.begin, stripsA[hasRight ? right : left] + rows.begin,
        stripsB[strip] + (rows.begin - dy), hasLeft ? ontoLeft : 0, hasRight ? fromRight : 0};
    if (test.hitsWithin(rows.size())) return true;
  }
  return false;
}

}  // namespace hitmask
