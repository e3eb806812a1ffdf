#include "broadphase/live_quadtree.hpp"

namespace hitmask {

void LiveQuadtree::reserve(std::size_t itemLimit) {
  if (itemLimit <= isPresent.size()) return;
  waiting.reserve(itemLimit);
  isWaiting.resize(itemLimit);
  isPresent.resize(itemLimit);
}

void LiveQuadtree::setPresent(int item, bool present) {
  if (!present && isPresent[item] == 0) return;
  presentCount += static_cast<int>(present) - isPresent[item];
  isPresent[item] = static_cast<int>(present);
  noteMove(item);
}

void LiveQuadtree::buildIfDue(Boxes boxes) {
  // Building costs about as much for an item as going through it this often. A list this short costs nothing.
  constexpr std::size_t buildCost = 24, fewWaiting = 16;
  if (waiting.size() > fewWaiting) wasted += waiting.size();
  if (wasted > buildCost * presentCount + isPresent.size()) upToDate(boxes);
}

void LiveQuadtree::collect(const Box& box, Boxes boxes, KeptVector<int>& found) {
  buildIfDue(boxes);
  tree.collect(box, boxes, isWaiting.data(), found);
  for (const int item : waiting) {
    if (meet(box, boxes[item]) && isPresent[item] != 0) found.push_back(item);
  }
}

void LiveQuadtree::search(Probe& probe, Boxes boxes) {
  buildIfDue(boxes);
  tree.search(probe, boxes, isWaiting.data());
  for (const int item : waiting) {
    if (probe.matters(probe.bound(boxes[item])) && isPresent[item] != 0) probe.visit(item);
  }
}

[[gnu::noinline]] const Quadtree& LiveQuadtree::upToDate(Boxes boxes) {
  if (waiting.empty()) return tree;
  Vector<int> members;
  members.reserve(presentCount);
  for (int item = 0; item < std::ssize(isPresent); item++) {
    if (isPresent[item] != 0) members.push_back(item);
  }
  tree = Quadtree(boxes, members, rules);
  tree.keep();
  for (const int item : waiting) isWaiting[item] = 0;
  waiting.clear();
  wasted = 0;
  return tree;
}

}  // namespace hitmask
