#pragma once

#include "broadphase/pair_grid.hpp"
#include "broadphase/quadtree.hpp"

namespace hitmask {

/// The order is that of web/2d/world/options.ts.
enum class IndexKind : std::uint8_t { grid, upperQuadtree, multiQuadtree, looseQuadtree, none };

/// An index of any kind over some bodies, built at once and never changed.
class PairIndex {
 public:
  PairIndex() = default;
  PairIndex(IndexKind chosen, Boxes boxes, std::span<const int> given);

  /// See base/memory.hpp.
  void keep();

  /// Each adds at least the pairs that meet, and none twice. The other is of the same kind, or empty.
  void addOwnPairs(Boxes boxes, PairBatch& batch) const;
  void addPairsWith(const PairIndex& other, Boxes boxes, PairBatch& batch) const;

  Vector<Box> cells(Boxes boxes) const;

 private:
  IndexKind kind = IndexKind::grid;
  /// Left empty for a grid.
  Vector<int> members;
  PairGrid grid;
  Quadtree tree;
};

}  // namespace hitmask
