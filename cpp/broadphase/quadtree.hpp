#pragma once

#include <cstdint>

#include "broadphase/pairs.hpp"
#include "broadphase/probe.hpp"

namespace hitmask {

/// Where a box that spans quadrants goes. web/2d/world/quadtree.ts has the same order.
enum class Spanning : std::uint8_t {
  /// It stays in the smallest cell that holds it.
  upper,
  /// To every leaf that it meets.
  multi,
  /// To the quadrant of its centre, whose bounds are loosened to hold it.
  loose,
};

struct QuadtreeRules {
  Spanning spanning = Spanning::loose;
  /// A cell with more items is split, if that helps.
  int capacity = 8;
  int maxDepth = 64;
  /// A loose cell's bounds are this many times as wide as it is.
  double looseness = 2;
};

/// Built at once, around all its members, and never changed.
class Quadtree {
 public:
  struct Node {
    /// Its low sides belong to it, and its high sides do not.
    Box cell;
    /// Around all within it.
    Box bounds;
    /// Its own items. Those of its quadrants follow.
    int begin = 0;
    int end = 0;
    /// The first of four, or 0.
    int quadrants = 0;
    int depth = 0;
  };

  Quadtree() = default;
  /// Leaves out the members whose boxes are empty.
  Quadtree(Boxes boxes, std::span<const int> members, const QuadtreeRules& given);

  /// See base/memory.hpp.
  void keep();

  /// Adds each pair of members that meet, once.
  void addOwnPairs(Boxes boxes, PairBatch& batch) const;
  /// Adds each pair of a guest and a member that meet, once.
  void addPairsWith(std::span<const int> guests, Boxes boxes, PairBatch& batch) const;
  /// Both skip the members whose byte in `isGone` is set. Under Spanning::multi, a probe may visit one several times.
  void search(Probe& probe, Boxes boxes, const std::uint8_t* isGone) const;
  /// Adds each member that meets the box, once.
  void collect(const Box& box, Boxes boxes, const std::uint8_t* isGone, KeptVector<int>& found) const;

  /// The root first.
  std::span<const Node> allNodes() const { return nodes; }

 private:
  class Builder;
  class PairWalk;

  void search(const Node& node, Probe& probe, Boxes boxes, const std::uint8_t* isGone) const;

  QuadtreeRules rules;
  Vector<Node> nodes;
  Vector<int> items;
  /// For each node that is split, in order: around those of its own items that lie on the upright line, and the rest.
  Vector<std::array<Box, 2>> crossings;
};

}  // namespace hitmask
