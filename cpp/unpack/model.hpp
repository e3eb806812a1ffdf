#pragma once

#include "unpack/grammar.hpp"
#include "unpack/odds.hpp"

namespace hitmask::unpack {

/// Predicts which branch a node takes. The node has a row of scores, and so has each of four contexts of it. Their sum
/// gives the odds, and each row then moves toward what was chosen: logistic regression, learned on the way.
class Model {
 public:
  void read(Digits& digits) {
    for (unsigned branch = 0; branch < branchCount; branch++) {
      reinterpret_cast<std::int16_t*>(&certainties[branch])[branch] = (1 << shareBits) - 1;
    }
    // A page that is first read and then written faults twice.
    for (unsigned offset = 0; offset < sizeof contextRows; offset += 4096)
      reinterpret_cast<volatile char&>(rowAt(offset)) = 0;
    for (Settings& own : settings) {
      for (std::uint8_t& pick : own.picks) pick = digits.takeOne();
      own.nodeRate = wasm_i16x8_splat(static_cast<std::int16_t>(rateStep * digits.takeOne()));
      own.contextRate = wasm_i16x8_splat(static_cast<std::int16_t>(rateStep * digits.takeOne()));
    }
  }

  /// Each context is four of the sixteen clues.
  simd::U32x4 contextsOf(unsigned alphabet, simd::U32x4 clues) const {
    const simd::U32x4 picked = wasm_i8x16_swizzle(clues, wasm_v128_load(settings[alphabet].picks));
    return picked * simd::U32x4{0x2f0b4c47, 0x6b7a3fb9, 0xa7e9332b, 0xe458269d};
  }

  /// Has the source choose a branch, given the odds.
  template <class Source>
  [[gnu::always_inline]] unsigned choose(Source& source, unsigned alphabet, unsigned node, simd::U32x4 contexts) {
    // Each context has its own rows. Values that collide share one, which costs less than telling them apart.
    const simd::U32x4 hashes = (contexts + (node + 1) * 0x9e3779b1) >> (32 - rowBits);
    const simd::U32x4 offsets = (hashes + (simd::U32x4{0, 1, 2, 3} << rowBits)) * sizeof(Row);
    Row &a = rowAt(offsets[0]), &b = rowAt(offsets[1]), &c = rowAt(offsets[2]), &d = rowAt(offsets[3]);
    odds = Odds::from(sum(sum(sum(a, nodeRows[node]), b), sum(c, d)));
    const unsigned branch = source.choose(odds);

    const Row errors{certainties[branch].low - odds.shares.low, certainties[branch].high - odds.shares.high};
    const Row change = scaled(errors, settings[alphabet].contextRate);
    add(nodeRows[node], scaled(errors, settings[alphabet].nodeRate));
    add(a, change);
    add(b, change);
    add(c, change);
    add(d, change);
    return branch;
  }

 private:
  static constexpr unsigned contextCount = 4, rowBits = 12, rateStep = 16;

  struct Settings {
    std::uint8_t picks[16];
    I16x8 nodeRate, contextRate;
  };

  static Row sum(Row a, Row b) { return {wasm_i16x8_add_sat(a.low, b.low), wasm_i16x8_add_sat(a.high, b.high)}; }
  static void add(Row& row, Row change) { row = sum(row, change); }
  static Row scaled(Row row, I16x8 rate) {
    return {wasm_i16x8_q15mulr_sat(row.low, rate), wasm_i16x8_q15mulr_sat(row.high, rate)};
  }

  Row& rowAt(unsigned offset) { return *reinterpret_cast<Row*>(reinterpret_cast<char*>(contextRows) + offset); }

  Odds odds;
  /// For each branch, the shares that would have foreseen it.
  Row certainties[branchCount];
  Settings settings[alphabets::count];
  Row nodeRows[nodeCount];
  alignas(64) Row contextRows[contextCount << rowBits];
};

}  // namespace hitmask::unpack
