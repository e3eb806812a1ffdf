#pragma once

#include "base/sort_key.hpp"
#include "layout/placed_grid.hpp"

namespace hitmask {

/// Lower bounds on how far each unplaced item must move from its rest height, up and down, to find a free place.
///
/// The items are in a k-d tree over baseline, shape, radius and value. A node of similar items tracks the offsets of a
/// proxy item that fits wherever any of them does. Free space only shrinks, so the proxy never searches a range of
/// heights twice, and the node's items resume from the proxy's offsets. That keeps a tall column from taking quadratic
/// time.
class OffsetTree {
 public:
  /// `waiting` has the indices of the items to place.
  OffsetTree(std::span<const Item> all, std::span<const int> waiting, const Sides& allowed, PlacedGrid& filled);

  /// An item's offsets to its first free places, up and down. The lesser is exact; the other may be only a lower bound,
  /// unless it is within `margin` of the lesser. A forbidden side has an infinite offset.
  Vec offsetsOf(int item, double margin = 0);

  /// Removes and returns the item that fits nearest its rest height, and writes its offsets. Ties go to the lowest
  /// index. Returns -1 if no item is left.
  int takeNearest(Vec& offsets);

 private:
  struct Node {
    int begin;
    int end;
    /// The index of the right child; the left child is the next node. 0 for a leaf, whose items are identical.
    int right = 0;
    /// Whether the proxy is similar enough to the items for its offsets to be worth updating.
    bool isTracked = false;
    /// Has the least value and the least radius of the node's items. `spread` is the range of their values.
    Item proxy;
    double spread = 0;
    Vec offsets{0};
    /// PlacedGrid::count() when each offset was last computed. The offset is current while that count is unchanged.
    glm::ivec2 foundAt{-1};
    /// The next candidate: a lower bound on the least offset of the node's items, with an item index to break ties.
    SortKey next;
    /// The lowest index among the node's unplaced items.
    int first = 0;
  };

  void build(int begin, int end, int trackedAbove);
  void update(Node& node, Vec inherited, double margin);
  int step(int index, Vec inherited, const SortKey& limit, Vec& offsets);

  std::span<const Item> items;
  Sides sides;
  PlacedGrid& placed;
  /// The items in tree order, and each item's position in that order.
  Vector<SortKey> order;
  Vector<int> positions;
  Vector<Node> nodes;
};

}  // namespace hitmask
