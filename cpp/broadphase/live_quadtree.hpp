#pragma once

#include "broadphase/quadtree.hpp"

namespace hitmask {

/// A quadtree whose items come, go and move.
///
/// Those that have changed since it was built wait in a list that each search goes through. Once that has cost as much
/// as building would, it is built again. So changes are nearly free, however many there are between searches.
class LiveQuadtree {
 public:
  explicit LiveQuadtree(const QuadtreeRules& given = {}) : rules(given) {}

  const QuadtreeRules& chosenRules() const { return rules; }

  /// Makes room for the items below that number, so that the next two cannot fail.
  void reserve(std::size_t itemLimit);
  void setPresent(int item, bool present);
  void noteMove(int item) {
    if (isWaiting[item] != 0) return;
    isWaiting[item] = 1;
    waiting.pushWithinRoom(item);
  }

  void search(Probe& probe, Boxes boxes);
  void collect(const Box& box, Boxes boxes, KeptVector<int>& found);
  /// With all its items in it.
  const Quadtree& upToDate(Boxes boxes);

 private:
  void buildIfDue(Boxes boxes);

  QuadtreeRules rules;
  Quadtree tree;
  KeptVector<std::uint8_t> isPresent;
  KeptVector<std::uint8_t> isWaiting;
  KeptVector<int> waiting;
  std::size_t presentCount = 0;
  /// How many waiting items the searches since the last build have gone through.
  std::size_t wasted = 0;
};

}  // namespace hitmask
