#pragma once

#include <algorithm>

#include "unpack/distances.hpp"
#include "unpack/model.hpp"
#include "unpack/recent_locals.hpp"

namespace hitmask::unpack {

/// The largest module, as in scripts/build/encode.mjs. Pages that are not touched cost nothing.
constexpr unsigned mostBytes = 1 << 20;

/// Turns a source's choices into symbols, and those into the bytes of a module. It must start zeroed.
template <class Source>
class Unpacker {
 public:
  char text[2 * mostBytes];
  std::uint8_t bytes[mostBytes + longestSpelling];

  void start() {
    Digits digits(text);
    grammar.read(digits);
    model.read(digits);
    distances.read(digits);
    source.start(digits);
  }

  /// Does a little, and tells whether there is more. Engines switch to optimized code only between calls.
  bool advance(unsigned length) {
    for (const unsigned end = std::min(written + 512, length); written < end;) step();
    return written < length;
  }

 private:
  void step() {
    const unsigned alphabet = std::min(state, alphabets::raw);
    unsigned symbol = 0;
    if (leftToCopy > 0) {
      leftToCopy--;
      symbol = history[symbolsSoFar - copyDistance];
    } else {
      symbol = chooseSymbol(alphabet);
      if (symbol == copyHead || alphabet == alphabets::length || alphabet == alphabets::distance) {
        return prepareCopy(symbol % 256);
      }
    }
    history[symbolsSoFar++] = symbol;
    recent = recent << 8 | symbol % 256;
    recentOf[alphabet] = recentOf[alphabet] << 8 | symbol % 256;
    write(symbol);
  }

  unsigned chooseSymbol(unsigned alphabet) {
    const simd::U32x4 clues{recentOf[alphabets::head], recentOf[alphabet], recent, symbolsSoFar >> 1};
    const simd::U32x4 contexts = model.contextsOf(alphabet, clues);
    for (unsigned node = alphabet;;) {
      const int next = grammar.branches[node * branchCount + model.choose(source, alphabet, node, contexts)];
      if (next >= 0) return next;
      node = -next;
    }
  }

  /// A copy is its head, its length, and the number of bits in its distance below the top one.
  void prepareCopy(unsigned value) {
    if (state == alphabets::length) copyLength = value;
    if (state++ != alphabets::distance) return;
    copyDistance = distances.take(value);
    leftToCopy = copyLength;
    state = alphabets::head;
  }

  void write(unsigned symbol) {
    const unsigned rank = symbol - firstSymbolOf(alphabets::local);
    if (rank < RecentLocals::count) {
      bytes[written++] = locals.use(rank);
      state = alphabets::head;
      return;
    }
    if (symbol == functionHead) locals.reset();
    const Grammar::Symbol meaning = grammar.symbols[symbol];
    const std::uint8_t* spelling = grammar.spellings + meaning.spelling;
    simd::store(bytes + written, simd::load(spelling));
    simd::store(bytes + written + 16, simd::load(spelling + 16));
    written += meaning.length;
    state = state > alphabets::raw ? state - 1 : meaning.nextState;
  }

  Source source;
  unsigned state, written, symbolsSoFar;
  unsigned copyLength, copyDistance, leftToCopy;
  /// The low bytes of the last four symbols: of any alphabet, and of each.
  std::uint32_t recent, recentOf[alphabets::count];
  Distances distances;
  RecentLocals locals;
  Grammar grammar;
  Model model;
  std::uint16_t history[2 * mostBytes];
};

}  // namespace hitmask::unpack
