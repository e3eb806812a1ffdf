#pragma once

#include "base/sort_key.hpp"
#include "layout/placed_grid.hpp"

namespace hitmask {

/// For the items that are yet to be placed, how far each must at least go from its rest, up and down.
///
/// The items are in a tree by baseline, shape, radius and value. A node of similar items knows that distance for a
/// stand-in that fits wherever any of them does. Places only fill up, so the stand-in never looks at a stretch twice,
/// and its items start from where it got to. That keeps a tall column from taking quadratic time.
class Frontier {
 public:
  /// Of the items with those indices.
  Frontier(std::span<const Item> all, std::span<const int> waiting, const Sides& allowed, PlacedGrid& filled);

  /// An item's offsets to its first free places, up and down. Only the lesser is sure to be current, and any that is
  /// within the margin of it. A side that it may not take is infinitely far.
  Vec offsetsOf(int item, double margin = 0);

  /// Takes out the item that fits nearest its rest, or of those the first. Negative if none is left.
  int takeNearest(Vec& offsets);

 private:
  struct Node {
    int begin;
    int end;
    /// Its left child follows it. 0 for a leaf, whose items are all alike.
    int right = 0;
    /// Whether the stand-in is near enough to the items to be worth moving.
    bool isTracked = false;
    Item standIn;
    double spread = 0;
    Vec offsets{0};
    /// The field's count when each offset was last found.
    glm::ivec2 foundAt{-1};
    /// At most the least offset of its items, and then the first such item.
    SortKey next;
    /// The first of its items that still wait.
    int first = 0;
  };

  void build(int begin, int end, int trackedAbove);
  void update(Node& node, Vec inherited, double margin);
  int step(int index, Vec inherited, const SortKey& limit, Vec& offsets);

  std::span<const Item> items;
  Sides sides;
  PlacedGrid& placed;
  /// The items in the tree's order, and each one's position in that.
  Vector<SortKey> order;
  Vector<int> positions;
  Vector<Node> nodes;
};

}  // namespace hitmask
