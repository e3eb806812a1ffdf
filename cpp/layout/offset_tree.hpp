#pragma once

#include <bit>

#include "base/sort_key.hpp"
#include "layout/placed_grid.hpp"
#include "layout/proxy.hpp"

namespace hitmask {

/// Lower bounds on how far each unplaced item must move from its rest height, up and down, to find a free place.
///
/// The items are in a k-d tree. A node of similar items tracks the offsets of a Proxy, which fits wherever any of them
/// does, and grows as the smallest are taken. Free space only shrinks, so the proxy never searches a range of heights
/// twice, and the node's items resume from the proxy's offsets. That keeps a tall column from taking quadratic time.
class OffsetTree {
 public:
  /// `waiting` has the indices of the items to place. `takesNearest` tells that they will be taken in the order of
  /// nearest(). Only the smallest items at each value then matter, so the tree is split by value and not by size.
  OffsetTree(std::span<const Item> all, std::span<const int> waiting, const Sides& allowed, PlacedGrid& filled,
             bool takesNearest);

  /// The item that fits nearest its rest height. Ties go to the lowest index. Some item must be left.
  int nearest();

  /// Removes an item, and returns its offsets to its first free places, up and down. The lesser is exact; the other may
  /// be only a lower bound, unless it is within `margin` of the lesser. A forbidden side has an infinite offset.
  /// Identical items must be taken in order of index.
  Vec take(int item, double margin = 0) { return takeFrom(0, Vec(0), positions[item], margin); }

 private:
  /// The bits of an offset, rounded for ties, with an item's index in the tieBits.
  using Key = std::uint64_t;
  static constexpr Key noKey = ~Key{0}, noLimit = std::bit_cast<Key>(infinity) | tieBits;

  struct Node {
    Vec offsets{0};
    /// A lower bound on the keys of the node's items, or noKey once all are taken.
    Key next = 0;
    /// The lowest index among the node's items.
    int first = 0;
    /// The index of the right child; the left child is the next node. 0 for a leaf, whose items are identical.
    int right = 0;
    /// PlacedGrid::count() when each offset was last found free. The offset is current while that count is unchanged.
    glm::ivec2 foundAt{-1};
    /// The node's range in `order`. A leaf's shrinks as its items are taken.
    int begin;
    int end;
    /// The range of the items' values, in widths of the proxy. Infinite if the items have no proxy.
    double looseness = 0;
    /// Whether searching for the proxy is worthwhile.
    bool isTracked = true;
    Proxy proxy;

    Key ownKey() const;
  };

  void build(int begin, int end, bool splitsBySize);
  void refit(int index);
  void update(Node& node, Vec inherited, double enough, double margin);
  bool settle(int index, Vec inherited, Key limit);
  Vec takeFrom(int index, Vec inherited, int position, double margin);

  std::span<const Item> items;
  Sides sides;
  PlacedGrid& placed;
  /// The items in tree order, and each item's position in that order.
  Vector<SortKey> order;
  Vector<int> positions;
  Vector<Node> nodes;
};

}  // namespace hitmask
