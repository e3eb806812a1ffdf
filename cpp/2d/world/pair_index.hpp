#pragma once

#include "broadphase/pair_grid.hpp"
#include "broadphase/quadtree.hpp"

namespace hitmask {

/// The broad-phase structure. `none` pairs every body with every other.
enum class IndexKind : std::uint8_t { grid, upperQuadtree, multiQuadtree, looseQuadtree, none };

/// An immutable broad-phase index over a subset of the bodies.
class PairIndex {
 public:
  PairIndex() = default;
  PairIndex(IndexKind chosen, Boxes boxes, std::span<const int> given);

  /// Lets the allocations outlive an unwound call: see base/memory.hpp.
  void keep();

  /// Add the candidate pairs within this index, or between it and another: at least every pair whose AABBs meet, and
  /// none twice. The other index must be of the same kind, or empty.
  void addOwnPairs(Boxes boxes, PairBatch& batch) const;
  void addPairsWith(const PairIndex& other, Boxes boxes, PairBatch& batch) const;

  /// The grid's or quadtree's cells, for debug drawing.
  Vector<Box> cells(Boxes boxes) const;

 private:
  IndexKind kind = IndexKind::grid;
  /// The indexed bodies. Empty for a grid, which keeps its own list.
  Vector<int> members;
  PairGrid grid;
  Quadtree tree;
};

}  // namespace hitmask
