#pragma once

#include <span>

#include "base/sort_key.hpp"
#include "math/box.hpp"

namespace hitmask {

/// A node of a BoxTreeOf: its index in depth-first order, and the range of leaves [begin, end) below it.
struct TreeNode {
  int index;
  int begin;
  int end;

  bool isLeaf() const { return end - begin == 1; }
  int middle() const { return begin + (end - begin) / 2; }
  TreeNode left() const { return {index + 1, begin, middle()}; }
  TreeNode right() const { return {index + 2 * (middle() - begin), middle(), end}; }
};

/// A balanced BVH of AABBs over numbered items, one per leaf, built by median splits along the longest axis. Its
/// topology follows from the item count, so it stores no child links.
template <class Point>
class BoxTreeOf {
 public:
  using Box = BoxOf<Point>;
  using Node = TreeNode;

  BoxTreeOf() = default;
  /// Each box must be finite or empty.
  explicit BoxTreeOf(std::span<const Box> itemBoxes);

  /// See base/memory.hpp.
  void keep();
  std::size_t bytes() const { return boxes.size() * sizeof(Box) + 2 * items.size() * sizeof(int); }

  /// The tree must have at least one item.
  Node root() const { return {0, 0, static_cast<int>(items.size())}; }
  int nodeCount() const { return static_cast<int>(boxes.size()); }
  Box box() const { return boxes.empty() ? Box() : boxes[0]; }
  const Box& boxOf(Node node) const { return boxes[node.index]; }
  int itemAt(Node leaf) const { return items[leaf.begin]; }

  /// Sets one item's AABB and refits its ancestors.
  void refit(int item, const Box& itemBox) { refit(root(), leaves[item], itemBox); }
  /// Write access to a node's AABB, for a caller that refits every node itself.
  Box& boxToSet(Node node) { return boxes[node.index]; }

  /// Calls visit(Node) for each node from the root to the item's leaf.
  template <class Visit>
  void forEachAbove(int item, const Visit& visit) const {
    for (Node node = root();; node = leaves[item] < node.middle() ? node.left() : node.right()) {
      visit(node);
      if (node.isLeaf()) return;
    }
  }

  /// Whether `itemBox` overlaps the AABB of any item other than `item`. Touching does not count.
  bool overlapsOther(int item, const Box& itemBox) const { return overlapsOther(root(), leaves[item], itemBox); }

 private:
  void fit(Node node, const Box* itemBoxes);
  /// Takes the node as three numbers, since WebAssembly passes a struct through memory.
  void fitBranches(int index, int begin, int end, const Box* itemBoxes);
  void refit(Node node, int leaf, const Box& itemBox);
  bool overlapsOther(Node node, int leaf, const Box& itemBox) const;
  void join(Node node);

  Vector<Box> boxes;
  /// The item of each leaf, and the leaf of each item.
  Vector<int> items;
  Vector<int> leaves;
};

using BoxTree = BoxTreeOf<Vec>;

}  // namespace hitmask
