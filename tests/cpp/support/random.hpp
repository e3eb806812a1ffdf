#pragma once

#include <cstdint>
#include <numbers>

#include "2d/mask/mask.hpp"

namespace hitmask::testing {

/// A seeded generator (SplitMix64) that gives the same numbers with every standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state(seed) {}

  /// In [low, high).
  double real(double low = 0, double high = 1) {
    std::uint64_t z = state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return low + (high - low) * static_cast<double>((z ^ z >> 31) >> 11) * 0x1p-53;
  }

  /// From low to high, both included.
  int whole(int low, int high) { return static_cast<int>(std::floor(real(low, high + 1))); }
  bool chance(double odds) { return real() < odds; }
  double sign() { return chance(0.5) ? -1 : 1; }
  double angle() { return real(-7, 7); }
  double quarterTurns() { return whole(-4, 4) * std::numbers::pi / 2; }

  /// A mask's width or height, up to `most`. Sizes next to a 32-bit word boundary come up often.
  int side(int most) {
    return chance(0.25) && most > 33 ? 32 * whole(1, (most - 1) / 32) + whole(-1, 1) : whole(1, most);
  }

  /// Blobs, rings, specks, noise or a solid block.
  Mask mask(int width, int height, double pixelSize = 1);
  Mask mask(int most) {
    const int width = side(most);
    return mask(width, side(most));
  }

 private:
  std::uint64_t state;
};

/// Builds a mask without going through the code under test.
template <class IsSolid>
Mask maskOf(int width, int height, IsSolid isSolid, double pixelSize = 1) {
  Mask mask(width, height, pixelSize);
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) mask.pixels()[x >> 5][y] |= static_cast<Word>(isSolid(x, y)) << (x & 31);
  }
  return mask;
}

inline Mask Random::mask(int width, int height, double pixelSize) {
  const int style = whole(0, 9);
  const Vec centre{real(0, width), real(0, height)}, other{real(0, width), real(0, height)};
  const double radius = real(0.2, 0.6) * std::max(width, height), thickness = real(0.5, 3), density = real();
  const auto isSolid = [&](int x, int y) {
    const double away = glm::distance(centre, Vec(x, y));
    switch (style) {
      case 0:
        return true;
      case 1:
        return chance(density);
      case 2:
      case 3:
        return chance(0.01);
      case 4:
      case 5:
        return std::abs(away - radius) < thickness;
      case 6:
        return away > radius;
      default:
        return (away < radius) != (glm::distance(other, Vec(x, y)) < radius / 2);
    }
  };
  return maskOf(width, height, isSolid, pixelSize);
}

}  // namespace hitmask::testing
