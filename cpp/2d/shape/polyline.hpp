#pragma once

#include <optional>

#include "broadphase/box_tree.hpp"
#include "math/rings.hpp"

namespace hitmask {

/// A chain of segments under a BVH. Segment i runs from point i to point i + 1. The radius is stored in the Shape, not
/// here.
struct Polyline {
  /// Never empty, and without consecutive duplicates.
  Vector<Vec> points;
  BoxTree tree;

  Polyline() = default;
  /// Unwinds the call if there are no points, or too many.
  explicit Polyline(Vector<Vec> source);

  /// Lets the allocations outlive an unwound call: see base/memory.hpp.
  void keep();
  std::size_t bytes() const { return sizeof(Polyline) + points.capacity() * sizeof(Vec) + tree.bytes(); }

  int last() const { return static_cast<int>(points.size()) - 1; }
  bool isClosed() const { return points.front() == points.back(); }
  /// The point after (step 1) or before (step -1) point i. A closed polyline wraps around; an open one gives nothing
  /// past its ends.
  std::optional<Vec> neighbour(int i, int step) const;
};

}  // namespace hitmask
