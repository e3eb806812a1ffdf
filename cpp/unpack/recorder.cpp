// Runs the model on given choices, and tells the build what odds each had. So the model is written only once.
#include "unpack/unpacker.hpp"

namespace hitmask::unpack {
namespace {

/// Each branch is replaced by its share, times 2^16, plus the start of that.
std::uint32_t choices[8 * mostBytes];

struct RecordingSource {
  std::uint32_t* next = nullptr;

  void start(Digits /*text*/) { next = choices; }

  unsigned choose(const Odds& odds) {
    const unsigned branch = *next;
    *next++ = odds.shareOf(branch) << 16 | odds.startOf(branch);
    return branch;
  }
};

Unpacker<RecordingSource> unpacker;

}  // namespace

[[clang::export_name("textAddress")]] char* textAddress() {
  return unpacker.text;
}

[[clang::export_name("choicesAddress")]] std::uint32_t* choicesAddress() {
  return choices;
}

[[clang::export_name("record")]] void record(unsigned length) {
  unpacker.start();
  while (unpacker.advance(length)) continue;
}

}  // namespace hitmask::unpack
