#pragma once

#include <optional>

#include "broadphase/box_tree.hpp"
#include "math/rings.hpp"

namespace hitmask {

/// Points prepared for queries, with any radius. Segment i runs from point i to the next.
struct Polyline {
  /// At least one, and no two in a row alike.
  Vector<Vec> points;
  BoxTree tree;

  Polyline() = default;
  /// Unwinds the call if there are no points, or too many.
  explicit Polyline(Vector<Vec> source);

  /// See base/memory.hpp.
  void keep();
  std::size_t bytes() const { return sizeof(Polyline) + points.capacity() * sizeof(Vec) + tree.bytes(); }

  int last() const { return static_cast<int>(points.size()) - 1; }
  bool isClosed() const { return points.front() == points.back(); }
  /// The point that many steps, 1 or -1, from point i. A closed line has no end.
  std::optional<Vec> neighbour(int i, int step) const;
};

}  // namespace hitmask
