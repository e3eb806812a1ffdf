#pragma once

#include "unpack/digits.hpp"

namespace hitmask::unpack {

/// How far back each copy starts. The bits below a distance's top one are not worth predicting, so they are plain text.
class Distances {
 public:
  void read(Digits& text) {
    const unsigned length = text.takeFour();
    digits = text;
    text.skip(length);
  }

  unsigned take(unsigned bitsBelowTop) {
    for (; spareCount < bitsBelowTop; spareCount += 6) spareBits = spareBits << 6 | digits.takeOne();
    spareCount -= bitsBelowTop;
    const unsigned top = 1 << bitsBelowTop;
    return top | (spareBits >> spareCount & (top - 1));
  }

 private:
  Digits digits;
  unsigned spareBits = 0, spareCount = 0;
};

}  // namespace hitmask::unpack
