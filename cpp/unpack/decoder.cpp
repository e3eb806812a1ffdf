// The small module that unpacks a large one, for web/runtime/decode.ts.
#include "unpack/unpacker.hpp"

namespace hitmask::unpack {
namespace {

/// Takes choices from the text, by range asymmetric numeral systems (rANS). scripts/build/pack/rans.mjs writes them.
class TextSource {
 public:
  void start(Digits text) {
    digits = text;
    state = digits.takeFour();
    refill();
  }

  unsigned choose(const Odds& odds) {
    const unsigned point = state % (1 << shareBits), branch = odds.branchAt(point);
    state = odds.shareOf(branch) * (state >> shareBits) + (point - odds.startOf(branch));
    if (state < 1 << 24) refill();
    return branch;
  }

 private:
  void refill() { state = state << 24 | digits.takeFour(); }

  Digits digits;
  std::uint64_t state = 0;
};

Unpacker<TextSource> unpacker;

}  // namespace

[[clang::export_name("textAddress")]] char* textAddress() {
  return unpacker.text;
}

/// Returns the address of the bytes to come.
[[clang::export_name("start")]] std::uint8_t* start() {
  unpacker.start();
  return unpacker.bytes;
}

[[clang::export_name("advance")]] bool advance(unsigned length) {
  return unpacker.advance(length);
}

}  // namespace hitmask::unpack
