#pragma once

#include <cstdint>

#include "unpack/digits.hpp"

namespace hitmask::unpack {

// These match scripts/build/pack/alphabets.mjs.
namespace alphabets {
constexpr unsigned head = 0, length = 1, distance = 2, local = 3, more = 8, raw = 9, count = 10;
}
constexpr unsigned headCount = 1024;
constexpr unsigned copyHead = 0, functionHead = 1;

constexpr unsigned firstSymbolOf(unsigned alphabet) {
  return alphabet == alphabets::head ? 0 : headCount + 256 * (alphabet - 1);
}

constexpr unsigned branchCount = 16, nodeCount = 512;
constexpr unsigned longestSpelling = 32;

/// What the symbols mean and how they are chosen. It is all read from the text, so no opcode is known here.
struct Grammar {
  struct Head {
    std::uint16_t spelling;
    std::uint8_t length;
    /// The alphabet of the next symbol. States past `raw` count down a run of raw bytes.
    std::uint8_t nextState;
  };

  Head heads[headCount];
  /// The bytes of each head.
  std::uint8_t spellings[headCount * longestSpelling];
  /// Each leads to a symbol, or if negative, to a node. The root of an alphabet's tree is the node of its number.
  std::int16_t branches[nodeCount * branchCount];

  void read(Digits& digits) {
    readHeads(digits);
    for (unsigned alphabet = 0, nodes = alphabets::count; alphabet < alphabets::count; alphabet++) {
      nodes = readTree(digits, alphabet, nodes);
    }
  }

 private:
  void readHeads(Digits& digits) {
    unsigned end = 0;
    for (Head& head : heads) {
      head.nextState = digits.takeOne();
      head.length = digits.takeOne();
      head.spelling = end;
      for (unsigned i = 0; i < head.length; i++) {
        const unsigned high = digits.takeOne();
        spellings[end++] = high * 16 + digits.takeOne();
      }
    }
  }

  /// Each level has its symbols first, in order, and then the nodes above the next. Returns how many nodes are taken.
  unsigned readTree(Digits& digits, unsigned alphabet, unsigned nodes) {
    const Digits depths = digits;
    unsigned at = alphabet * branchCount, end = at + branchCount;
    for (unsigned depth = 1;; depth++) {
      bool goesDeeper = false;
      digits = depths;
      for (unsigned symbol = firstSymbolOf(alphabet); symbol < firstSymbolOf(alphabet + 1); symbol++) {
        const unsigned own = digits.takeOne();
        if (own == depth) branches[at++] = static_cast<std::int16_t>(symbol);
        goesDeeper |= own > depth;
      }
      if (!goesDeeper) return nodes;
      const unsigned nextLevel = nodes * branchCount;
      while (at < end) branches[at++] = static_cast<std::int16_t>(-nodes++);
      at = nextLevel;
      end = nodes * branchCount;
    }
  }
};

}  // namespace hitmask::unpack
