#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "math/vec.hpp"

namespace hitmask::fuzzing {

/// Decodes a fuzzer's bytes into arguments that the public API would accept. Once the bytes run out, each method
/// returns its simplest value.
class Input {
 public:
  explicit Input(std::span<const std::uint8_t> given) : bytes(given), isTame(!flag()) {}

  bool isExhausted() const { return bytes.empty(); }

  /// An integer from low to high inclusive, which must be at most 255 apart.
  int whole(int low, int high);
  bool flag() { return whole(0, 1) == 1; }
  /// True about one time in `odds`.
  bool rarely(int odds) { return whole(1, odds) == odds; }

  template <class Enum>
  Enum upTo(Enum last) {
    return static_cast<Enum>(whole(0, static_cast<int>(last)));
  }

  /// A number within ±maxCoordinate.
  double number();
  double length() { return std::abs(number()); }
  double positive();
  double angle();
  Vec vec() { return {number(), number()}; }
  Vec3 vec3() { return {number(), number(), number()}; }

 private:
  double wildNumber();

  std::span<const std::uint8_t> bytes;
  std::array<double, 8> recent{};

 public:
  /// Tame inputs use small, round numbers, so shapes often coincide, and answers must be correct. Wild inputs use
  /// numbers of any magnitude, and answers need only be well-formed (finite, with unit normals).
  const bool isTame;
};

}  // namespace hitmask::fuzzing
