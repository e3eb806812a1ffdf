#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "math/vec.hpp"

namespace hitmask::fuzzing {

/// A fuzzer's bytes as arguments that the public API would accept. Past their end, each is the plainest.
class Input {
 public:
  explicit Input(std::span<const std::uint8_t> given) : bytes(given), isTame(!flag()) {}

  bool isSpent() const { return bytes.empty(); }

  /// From low to high, which are at most 255 apart.
  int whole(int low, int high);
  bool flag() { return whole(0, 1) == 1; }
  /// True about once in that many.
  bool rarely(int odds) { return whole(1, odds) == odds; }

  template <class Enum>
  Enum upTo(Enum last) {
    return static_cast<Enum>(whole(0, static_cast<int>(last)));
  }

  /// Within the limit on coordinates.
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
  /// Tame numbers are small and round, so shapes often coincide, and answers must be right. Wild ones have any size,
  /// and answers need only be sound.
  const bool isTame;
};

}  // namespace hitmask::fuzzing
