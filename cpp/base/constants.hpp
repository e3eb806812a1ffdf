#pragma once

#include <cstdint>
#include <limits>

namespace hitmask {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
inline constexpr double epsilon = std::numeric_limits<double>::epsilon();

// The limits are repeated in web/runtime/limits.ts, which words the errors.

/// Whole numbers up to here, and sums of a few of them, are exact in float64.
inline constexpr double maxCoordinate = 1e15;
/// Pixels. The largest canvas that browsers make has this side and this area.
inline constexpr int maxMaskSide = 65535;
inline constexpr std::int64_t maxMaskPixels = std::int64_t{1} << 28;
inline constexpr int maxVertices = 1 << 22;
inline constexpr int maxNesting = 64;
inline constexpr int maxBodies = 1 << 22;
inline constexpr int defaultMaxPairs = 1 << 24;

/// Share of the smaller shape's size that counts as touching: enough for the drift of a position built by many sums.
inline constexpr double sizeTolerance = 1e-10;
/// Share of the largest coordinate that counts as touching: the roundings of placing two shapes.
inline constexpr double coordinateTolerance = 4e-15;
/// Share of an ellipse's size that counts as touching. Its tests iterate, to a thousandth of this.
inline constexpr double ovalTolerance = 1e-9;
/// Share of the smaller shape's size that the tolerance never exceeds, so that far-off shapes can still overlap.
inline constexpr double maxToleranceShare = 0.125;
/// Share of the tolerance by which a sweep stops short of a line that it cannot overlap, so that the next sweep can
/// tell which side it is on.
inline constexpr double sideMargin = 0.125;
/// A transform that shrinks areas by more than this is a zero scale: working with its inverse could overflow.
inline constexpr double minDeterminant = 1e-90;

}  // namespace hitmask
