#pragma once

#include "broadphase/quadtree.hpp"

namespace hitmask {

/// A dynamic quadtree: items can be added, removed and moved.
///
/// It is a static Quadtree plus a dirty list of the items changed since the build, which each query scans linearly.
/// Once those scans have cost as much as a build would, the tree is rebuilt. So changes are nearly free, however many
/// there are between queries.
class LiveQuadtree {
 public:
  explicit LiveQuadtree(const QuadtreeRules& given = {}) : rules(given) {}

  const QuadtreeRules& chosenRules() const { return rules; }

  /// Makes room for the items below `itemLimit`, so that setPresent() and noteMove() cannot fail.
  void reserve(std::size_t itemLimit);
  void setPresent(int item, bool present);
  void noteMove(int item) {
    if (isDirty[item] != 0) return;
    isDirty[item] = 1;
    dirty.pushUnchecked(item);
  }

  void search(Probe& probe, Boxes boxes);
  void collect(const Box& box, Boxes boxes, KeptVector<int>& found);
  /// The static tree, rebuilt first if any item is dirty.
  const Quadtree& upToDate(Boxes boxes);

 private:
  void buildIfDue(Boxes boxes);

  QuadtreeRules rules;
  Quadtree tree;
  KeptVector<std::uint8_t> isPresent;
  KeptVector<std::uint8_t> isDirty;
  KeptVector<int> dirty;
  std::size_t presentCount = 0;
  /// How many dirty items the queries have scanned since the last build.
  std::size_t dirtyScanned = 0;
};

}  // namespace hitmask
