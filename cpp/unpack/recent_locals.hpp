#pragma once

#include <wasm_simd128.h>

#include "base/simd.hpp"

namespace hitmask::unpack {

/// A local is named by how many others were used since it was, so that like code reads alike in any function.
class RecentLocals {
 public:
  /// Those whose index takes one byte.
  static constexpr unsigned count = 128;

  void reset() {
    simd::U8x16 indices = firstIndices;
    for (simd::U8x16& block : blocks) {
      block = indices;
      indices += 16;
    }
  }

  /// Returns the local of this rank, and moves it to the front.
  unsigned use(unsigned rank) {
    const std::uint8_t local = reinterpret_cast<const std::uint8_t*>(blocks)[rank];
    v128_t before = wasm_u8x16_splat(local);
    simd::U8x16* block = blocks;
    for (int left = static_cast<int>(rank); left >= 0; left -= 16, block++) {
      const v128_t own = *block;
      const v128_t moved =
          wasm_i8x16_shuffle(before, own, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
      *block = wasm_v128_bitselect(moved, own, wasm_u8x16_le(firstIndices, wasm_u8x16_splat(left)));
      before = own;
    }
    return local;
  }

 private:
  static constexpr simd::U8x16 firstIndices{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

  simd::U8x16 blocks[count / 16];
};

}  // namespace hitmask::unpack
