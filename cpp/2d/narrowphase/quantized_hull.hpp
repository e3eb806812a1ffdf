#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "math/vec.hpp"

namespace hitmask {

/// A convex hull of up to eight vertices and a radius, quantized to 16 bits to fit a cache line. It serves a float32
/// overlap test that settles the clear cases.
struct QuantizedHull {
  static constexpr int maxCorners = 8;

  /// The vertices relative to `centre`, in multiples of `unit`, clockwise on a canvas. Spare slots repeat the last one,
  /// except that a hull of up to four vertices has the same in both halves, so that a test can skip the second.
  std::array<std::int16_t, maxCorners> x{};
  std::array<std::int16_t, maxCorners> y{};
  glm::vec2 centre{0};
  float unit = 0;
  float radius = 0;
  /// A bound on the error of the quantized shape, and of a test on it, compared with the true shape.
  float slack = 0;
  int count = 0;

  QuantizedHull() = default;
  /// Quantizes the convex hull of the points. `reach` is the largest magnitude involved in computing them, and must be
  /// within the range of float32.
  QuantizedHull(std::span<const Vec> points, double roundingRadius, double reach);

  bool fitsHalf() const { return count <= maxCorners / 2; }
  Vec corner(int index) const { return Vec(centre) + Vec(x[index], y[index]) * static_cast<double>(unit); }
};

/// A hull rotated about the origin of its local frame, and then translated.
struct PosedQuantizedHull {
  const QuantizedHull& shape;
  Vec position;
  double rotation;
};

enum class Verdict : std::uint8_t { apart, overlapping, unclear };

/// A conservative overlap test: the verdict is `unclear` when the error bounds could change the answer.
/// FastSinCos::prepare() must have been called.
Verdict compare(const PosedQuantizedHull& a, const PosedQuantizedHull& b);

}  // namespace hitmask
