#pragma once

#include <cstdint>

#include "3d/narrowphase/epa.hpp"

/// Overlap tests and signed distance for any two convex shapes, roundings included: GJK, then EPA if needed.
namespace hitmask::dim3 {

/// Starts GJK from the direction between the shapes' centres.
Gjk startGjk(const MinkowskiDifference& difference);

/// Whether the signed distance between the shapes is under the threshold. Runs GJK and EPA only as far as needed.
bool isNearerThan(Gjk& gjk, double threshold);

inline bool overlaps(const MinkowskiDifference& difference, double tolerance) {
  Gjk gjk = startGjk(difference);
  return isNearerThan(gjk, -tolerance);
}

/// The signed distance and its normal. Runs GJK to convergence, and EPA if the cores overlap or touch.
Separation separation(Gjk& gjk, double tolerance);

/// A point in both shapes, once GJK has found that they overlap or touch.
Vec sharedPoint(const Gjk& gjk);

}  // namespace hitmask::dim3
