#pragma once

#include <cstdint>

#include "3d/narrowphase/epa.hpp"

/// Two convex shapes of any kinds, roundings and all.
namespace hitmask::dim3 {

/// Starts from the direction between their centres.
Gjk searchIn(const Difference& difference);

/// Whether the signed distance between the shapes is under the threshold. It runs the search as far as that takes.
bool isNearerThan(Gjk& search, double threshold);

inline bool overlaps(const Difference& difference, double tolerance) {
  Gjk search = searchIn(difference);
  return isNearerThan(search, -tolerance);
}

/// Runs the search to its end.
Separation separation(Gjk& search, double tolerance);

/// After a search that found them to meet: a point in both.
Vec sharedPoint(const Gjk& search);

}  // namespace hitmask::dim3
