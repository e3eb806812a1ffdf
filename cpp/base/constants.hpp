#pragma once

#include <cstdint>
#include <limits>

namespace hitmask {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
inline constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// Whole numbers up to here, and sums of a few of them, are exact in float64.
inline constexpr double maxCoordinate = 1e15;
/// Pixels. The largest canvas that browsers make has this side and this area.
inline constexpr int maxMaskSide = 65535;
inline constexpr std::int64_t maxMaskPixels = std::int64_t{1} << 28;
inline constexpr int maxVertices = 1 << 22;
inline constexpr int maxTiles = 1 << 26;
inline constexpr int maxNesting = 64;
inline constexpr int maxBodies = 1 << 22;
inline constexpr int defaultMaxPairs = 1 << 24;

/// Touch tolerance as a fraction of the smaller shape's size. Covers the drift of a position built up by many
/// additions.
inline constexpr double sizeTolerance = 1e-10;
/// Touch tolerance as a fraction of the largest coordinate. Covers the rounding errors of transforming two shapes.
inline constexpr double coordinateTolerance = 4e-15;
/// Touch tolerance as a fraction of an ellipse's size. GJK and EPA on ellipses converge to a thousandth of this.
inline constexpr double ellipseTolerance = 1e-9;
/// Caps the touch tolerance at this fraction of the smaller shape's size, so that shapes far from the origin can still
/// overlap.
inline constexpr double maxToleranceShare = 0.125;
/// Fraction of the tolerance by which a sweep of one zero-width shape stops short of another. Such shapes never
/// penetrate, so the next sweep needs a gap to tell which side it starts on.
inline constexpr double sideMargin = 0.125;
/// A transform whose determinant is smaller than this in magnitude counts as a zero scale: its inverse could overflow.
inline constexpr double minDeterminant = 1e-90;

}  // namespace hitmask
