#pragma once

#include <array>
#include <string>
#include <vector>

#include "2d/mask/mask.hpp"

/// Pixel-by-pixel answers that share no logic with the kernels.
namespace hitmask::testing {

/// The pixels as text that a failed check can print. Rows run to the end of their last word, to show stray bits.
template <class IsSolid>
std::string picture(int width, int height, IsSolid isSolid) {
  std::string text;
  for (int y = 0; y < height; y++) {
    text += '\n';
    for (int x = 0; x < (width + 31) / 32 * 32; x++) text += x < width && isSolid(x, y) ? '#' : '.';
  }
  return std::to_string(width) + " wide" + text;
}

inline std::string picture(const Mask& mask) {
  const std::string padded = picture((mask.width() + 31) / 32 * 32, mask.height(),
                                     [&](int x, int y) { return (mask.pixels()[x >> 5][y] >> (x & 31) & 1) != 0; });
  return std::to_string(mask.width()) + padded.substr(padded.find(' '));
}

template <class Visit>
void forEachSolid(const Mask& mask, Visit visit) {
  for (int y = 0; y < mask.height(); y++) {
    for (int x = 0; x < mask.width(); x++) {
      if (mask.get(x, y)) visit(x, y);
    }
  }
}

using Quad = std::array<Vec, 4>;

inline Quad cornersOf(const Placement& placement, int x, int y) {
  return {placement.apply(Vec(x, y)), placement.apply(Vec(x + 1, y)), placement.apply(Vec(x + 1, y + 1)),
          placement.apply(Vec(x, y + 1))};
}

/// The fraction of the unit square at (x, y) that a convex quad covers, by clipping.
double shareCovered(const Quad& quad, int x, int y);

struct ReferenceOverlap {
  /// For each pixel of a, in row-major order, the fraction of it that b covers.
  std::vector<double> shares;
  int width;

  ReferenceOverlap(const PlacedMask& a, const PlacedMask& b);
  /// Whether b overlaps the pixel. Ignores the slivers that rounding error leaves where shapes only touch.
  bool keeps(int x, int y) const { return shares[y * width + x] > 1e-12; }
  bool any() const;
  double pixels() const;
};

}  // namespace hitmask::testing
