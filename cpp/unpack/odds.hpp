#pragma once

#include <wasm_simd128.h>

#include <cstdint>

#include "base/simd.hpp"

namespace hitmask::unpack {

using I16x8 = std::int16_t __attribute__((vector_size(16), may_alias));

/// A number for each branch of a node.
struct Row {
  I16x8 low, high;
};

constexpr unsigned shareBits = 15;

/// Each branch's share of 2^15, which is at least 1, and where it ends when they are laid in a row.
struct Odds {
  Row shares, ends;

  /// A score is the logarithm of a weight, with 1024 to a doubling.
  static Odds from(Row scores) {
    const Weights low = weightsOf(scores.low), high = weightsOf(scores.high);
    simd::F32x4 total = (low.even + low.odd) + (high.even + high.odd);
    total += __builtin_shufflevector(total, total, 2, 3, 0, 1);
    total += __builtin_shufflevector(total, total, 1, 0, 3, 2);
    // Leaves room for rounding, and for the 1 that each gets.
    const simd::F32x4 scale = static_cast<float>((1 << shareBits) - 28) / total;
    const Row shares{sharesOf(low, scale), sharesOf(high, scale)};
    const I16x8 lowEnds = runningSums(shares.low);
    return {shares,
            {lowEnds, runningSums(shares.high) + __builtin_shufflevector(lowEnds, lowEnds, 7, 7, 7, 7, 7, 7, 7, 7)}};
  }

  unsigned branchAt(unsigned point) const {
    const v128_t points = wasm_i16x8_splat(static_cast<std::int16_t>(point));
    return __builtin_ctz(
        wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8(wasm_i16x8_gt(ends.low, points), wasm_i16x8_gt(ends.high, points))));
  }

  static unsigned lane(const Row& row, unsigned branch) {
    return simd::load<std::uint16_t>(reinterpret_cast<const std::uint16_t*>(&row) + branch);
  }
  unsigned shareOf(unsigned branch) const { return lane(shares, branch); }
  unsigned startOf(unsigned branch) const { return lane(ends, branch) - shareOf(branch); }

 private:
  struct Weights {
    simd::F32x4 even, odd;
  };

  /// A score put in a float's exponent is near enough its power of two.
  static Weights weightsOf(I16x8 scores) {
    const auto powers = [](simd::I32x4 upper) { return simd::as<simd::F32x4>((upper >> 3) + (127 << 23)); };
    const auto pairs = simd::as<simd::I32x4>(scores);
    return {powers(pairs << 16), powers(pairs)};
  }

  static I16x8 sharesOf(Weights weights, simd::F32x4 scale) {
    // Adding 2^23 leaves the rounded number in the low bits.
    const auto rounded = [&](simd::F32x4 weight) { return simd::as<simd::U32x4>(weight * scale + (0x1p23f + 1)); };
    return simd::as<I16x8>((rounded(weights.even) & 0xffff) | rounded(weights.odd) << 16);
  }

  static I16x8 runningSums(I16x8 sums) {
    sums = wasm_i16x8_add(sums, wasm_i64x2_shl(sums, 16));
    sums = wasm_i16x8_add(sums, wasm_i64x2_shl(sums, 32));
    return wasm_i16x8_add(sums, wasm_i8x16_swizzle(sums, wasm_i16x8_const(-1, -1, -1, -1, 0x706, 0x706, 0x706, 0x706)));
  }
};

}  // namespace hitmask::unpack
