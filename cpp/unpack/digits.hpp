#pragma once

#include <cstdint>

#include "base/simd.hpp"

namespace hitmask::unpack {

/// Reads text of six bits a character: from '=' to '~', without the backslash and the backtick.
class Digits {
 public:
  Digits() = default;
  explicit Digits(const char* text) : at(text) {}

  void skip(unsigned count) { at += count; }

  [[gnu::noinline]] unsigned takeOne() { return valuesOf(*at++) & 63; }

  /// The first is the least significant.
  std::uint32_t takeFour() {
    const std::uint32_t bytes = valuesOf(simd::load<std::uint32_t>(at));
    at += 4;
    const std::uint32_t pairs = (bytes & 0x003f003f) | (bytes >> 2 & 0x0fc00fc0);
    return (pairs & 0xfff) | (pairs >> 4 & 0xfff000);
  }

 private:
  static std::uint32_t valuesOf(std::uint32_t characters) {
    constexpr std::uint32_t each = 0x01010101;
    const auto isAfter = [&](char gap) { return (characters + (127 - gap) * each) >> 7 & each; };
    return characters - '=' * each - isAfter('\\') - isAfter('`');
  }

  const char* at = nullptr;
};

}  // namespace hitmask::unpack
