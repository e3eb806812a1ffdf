#pragma once

#include "core/memory.hpp"
#include "geometry/vec.hpp"

namespace hitmask {

/// Closed outlines, one after another. No ring repeats its first point.
struct Rings {
  Vector<Vec> points;
  /// For each ring, the index just past its last point.
  Vector<int> ends;

  void closeRing() { ends.push_back(static_cast<int>(points.size())); }
};

}  // namespace hitmask
