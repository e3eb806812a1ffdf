#pragma once

#include "broadphase/dynamic_bvh.hpp"
#include "broadphase/quadtree.hpp"

namespace hitmask {

/// A dynamic quadtree: items can be added, removed and moved.
///
/// It is a static Quadtree, and a BVH of the items that its cells do not serve: those changed since it was built, and
/// those that crowd a cell because no split parts them, such as long rows. The quadtree is rebuilt once the changed
/// items have cost the queries as much as a build would.
class LiveQuadtree {
 public:
  explicit LiveQuadtree(const QuadtreeRules& given) : rules(given) {}

  const QuadtreeRules& chosenRules() const { return rules; }
  std::size_t itemLimit() const { return boxes.size(); }

  /// Adds or moves an item. An empty box takes it out.
  void set(int item, const Box& box);

  /// Appends each item that meets the box.
  void collect(const Box& box, KeptVector<int>& found);
  /// Each pair of items that meet, once. Unwinds the call if there are more than `maxPairs`.
  Vector<IndexPair> pairs(std::size_t maxPairs);
  /// The root first.
  std::span<const Quadtree::Node> cells();

 private:
  void rebuildIfChanged();

  QuadtreeRules rules;
  KeptVector<Box> boxes;
  Quadtree tree;
  DynamicBvh overflow;
  /// The items that the last build took out of crowded cells.
  Vector<int> crowded;
  /// By item: whether it has changed since the last build.
  KeptVector<std::uint8_t> isStale;
  std::size_t staleCount = 0;
  /// What the stale items have cost the queries, in scans of an item.
  std::size_t wasted = 0;
};

}  // namespace hitmask
