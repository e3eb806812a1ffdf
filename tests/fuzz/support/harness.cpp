#include "fuzz/support/harness.hpp"

#include <cstdlib>

namespace hitmask::fuzzing {

void require(bool holds, std::source_location where) {
  if (holds) return;
  std::cerr << "\nfailed: " << where.file_name() << ':' << where.line() << '\n';
  std::abort();
}

std::ostream& operator<<(std::ostream& out, Vec v) {
  return out << v.x << ", " << v.y;
}

std::ostream& operator<<(std::ostream& out, Vec3 v) {
  return out << '[' << Vec(v) << ", " << v.z << ']';
}

bool isTracing() {
  static const bool isSet = std::getenv("TRACE") != nullptr;
  return isSet;
}

}  // namespace hitmask::fuzzing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
  using namespace hitmask::fuzzing;
  std::cerr.precision(17);
  Input input({bytes, count});
  attempt([&] { fuzz(input); });
  return 0;
}
