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

  [[clang::minsize, gnu::noinline]] void start() {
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
    // Heads are predicted from heads alone, so the processor starts on one while it finishes the operand before it.
    if (state != alphabets::head) {
      const unsigned alphabet = std::min(state, alphabets::raw);
      const simd::U32x4 clues{recentHeads, recentOf[alphabet], recent, symbolsSoFar >> 1};
      const unsigned symbol = leftToCopy > 0 ? copySymbol() : chooseSymbol(alphabet, clues);
      if (alphabet <= alphabets::distance) return prepareCopy(symbol % 256);
      recentOf[alphabet] = recentOf[alphabet] << 8 | symbol % 256;
      return writeOperand(symbol);
    }
    const unsigned head = leftToCopy > 0 ? copySymbol() : chooseSymbol(alphabets::head, simd::U32x4{recentHeads});
    state = grammar.heads[head].nextState;
    if (head == copyHead) return;
    recentHeads = recentHeads << 8 | head % 256;
    writeHead(head);
  }

  unsigned copySymbol() {
    leftToCopy--;
    return history[symbolsSoFar - copyDistance];
  }

  [[gnu::always_inline]] unsigned chooseSymbol(unsigned alphabet, simd::U32x4 clues) {
    const simd::U32x4 contexts = model.contextsOf(alphabet, clues);
    for (unsigned node = alphabet;;) {
      const int next = grammar.branches[node * branchCount + model.choose(source, alphabet, node, contexts)];
      if (next >= 0) return next;
      node = -next;
    }
  }

  /// A copy is its head, its length, and the number of bits in its distance below the top one.
  void prepareCopy(unsigned value) {
    if (state++ == alphabets::length) {
      copyLength = value;
      return;
    }
    copyDistance = distances.take(value);
    leftToCopy = copyLength;
    state = alphabets::head;
  }

  void remember(unsigned symbol) {
    history[symbolsSoFar++] = symbol;
    recent = recent << 8 | symbol % 256;
  }

  void writeHead(unsigned head) {
    remember(head);
    if (head == functionHead) locals.reset();
    const std::uint8_t* spelling = grammar.spellings + grammar.heads[head].spelling;
    simd::store(bytes + written, simd::load(spelling));
    simd::store(bytes + written + 16, simd::load(spelling + 16));
    written += grammar.heads[head].length;
  }

  void writeOperand(unsigned symbol) {
    remember(symbol);
    const unsigned rank = symbol - firstSymbolOf(alphabets::local);
    bytes[written++] = rank < RecentLocals::count ? locals.use(rank) : symbol % 256;
    if (state > alphabets::raw)
      state--;
    else
      state = state < alphabets::raw && symbol % 256 >= 128 ? alphabets::more : alphabets::head;
  }

  Source source;
  unsigned state, written, symbolsSoFar;
  unsigned copyLength, copyDistance, leftToCopy;
  /// The low bytes of the last four symbols: of any alphabet, of heads, and of each other.
  std::uint32_t recent, recentHeads, recentOf[alphabets::count];
  Distances distances;
  RecentLocals locals;
  Grammar grammar;
  Model model;
  std::uint16_t history[2 * mostBytes];
};

}  // namespace hitmask::unpack
