#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "math/vec.hpp"

namespace hitmask {

/// Up to eight corners and a radius, rounded to fit a cache line, for a test in float32 that settles the clear cases.
struct QuantizedHull {
  static constexpr int maxCorners = 8;

  /// Clockwise on a canvas, in units from the centre. The last corner fills up.
  std::array<std::int16_t, maxCorners> x{};
  std::array<std::int16_t, maxCorners> y{};
  glm::vec2 centre{0};
  float unit = 0;
  float radius = 0;
  /// The most by which it, or a test on it, can differ from the true shape.
  float slack = 0;
  int count = 0;

  QuantizedHull() = default;
  /// Of the hull of the points. The reach is the largest number that went into them, and must suit float32.
  QuantizedHull(std::span<const Vec> points, double roundingRadius, double reach);

  Vec corner(int index) const { return Vec(centre) + Vec(x[index], y[index]) * static_cast<double>(unit); }
};

/// Turned about the origin of its frame, and then moved.
struct PosedQuantizedHull {
  const QuantizedHull& shape;
  Vec position;
  double rotation;
};

enum class Verdict : std::uint8_t { apart, overlapping, unclear };

/// RoughDirections must be prepared.
Verdict compare(const PosedQuantizedHull& a, const PosedQuantizedHull& b);

}  // namespace hitmask
