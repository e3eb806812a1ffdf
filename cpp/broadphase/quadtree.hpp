#pragma once

#include <cstdint>

#include "broadphase/pairs.hpp"

namespace hitmask {

/// Where a quadtree stores an AABB that straddles quadrants.
enum class Spanning : std::uint8_t {
  /// In the smallest cell that contains it.
  upper,
  /// In every leaf that it overlaps.
  multi,
  /// In the quadrant of its centre, whose bounds are enlarged to contain it (a loose quadtree).
  loose,
};

struct QuadtreeRules {
  Spanning spanning = Spanning::loose;
  /// A cell with more items than this is split, provided that splitting would separate some of them.
  int capacity = 8;
  int maxDepth = 64;
  /// A loose cell's bounds are this many times as wide as the cell.
  double looseness = 2;
};

/// A static quadtree of AABBs, whose root cell is fitted around its members.
class Quadtree {
 public:
  struct Node {
    /// Half-open: includes its min sides, but not its max sides.
    Box cell;
    /// The AABB of all items in this subtree. Under Spanning::multi, clipped to the cell.
    Box bounds;
    /// The range of this node's own items in `items`. The items of its children follow.
    int begin = 0;
    int end = 0;
    /// The index of the first of four children, or 0 for a leaf.
    int quadrants = 0;
    int depth = 0;
  };

  Quadtree() = default;
  /// `members` are the indices of the boxes to insert. Empty boxes are left out.
  Quadtree(Boxes boxes, std::span<const int> members, const QuadtreeRules& given);

  /// See base/memory.hpp.
  void keep();
  /// Takes out the members of cells that hold too many to scan, and sets their bytes in `isEvicted`. The cells stay.
  void evictCrowds(std::span<std::uint8_t> isEvicted);

  /// Adds each overlapping pair of members, once.
  void addOwnPairs(Boxes boxes, PairBatch& batch) const;
  /// Adds each overlapping pair of one of `outsiders` and a member, once.
  void addPairsWith(std::span<const int> outsiders, Boxes boxes, PairBatch& batch) const;
  /// Appends each member that overlaps the box, once, skipping those whose byte in `isStale` is set.
  void collect(const Box& box, Boxes boxes, const std::uint8_t* isStale, KeptVector<int>& found) const;

  /// The root first.
  std::span<const Node> allNodes() const { return nodes; }

 private:
  class Builder;
  class PairWalk;

  QuadtreeRules rules;
  Vector<Node> nodes;
  Vector<int> items;
  /// For each inner node, in order, two AABBs: around its own items that straddle the vertical centre line, and around
  /// its other own items. They let collect() skip those items.
  Vector<std::array<Box, 2>> straddlerBounds;
};

}  // namespace hitmask
