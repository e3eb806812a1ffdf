#include "broadphase/live_quadtree.hpp"

namespace hitmask {

void LiveQuadtree::reserve(std::size_t itemLimit) {
  if (itemLimit <= isPresent.size()) return;
  dirty.reserve(itemLimit);
  isDirty.resize(itemLimit);
  isPresent.resize(itemLimit);
}

void LiveQuadtree::setPresent(int item, bool present) {
  if (!present && isPresent[item] == 0) return;
  presentCount += static_cast<int>(present) - isPresent[item];
  isPresent[item] = static_cast<int>(present);
  noteMove(item);
}

void LiveQuadtree::buildIfDue(Boxes boxes) {
  // Building costs about as much per item as `buildCost` scans of it. A list of up to `fewDirty` counts as free.
  constexpr std::size_t buildCost = 24, fewDirty = 16;
  if (dirty.size() > fewDirty) dirtyScanned += dirty.size();
  if (dirtyScanned > buildCost * presentCount + isPresent.size()) upToDate(boxes);
}

void LiveQuadtree::collect(const Box& box, Boxes boxes, KeptVector<int>& found) {
  buildIfDue(boxes);
  tree.collect(box, boxes, isDirty.data(), found);
  for (const int item : dirty) {
    if (boxesOverlap(box, boxes[item]) && isPresent[item] != 0) found.push_back(item);
  }
}

void LiveQuadtree::search(Probe& probe, Boxes boxes) {
  buildIfDue(boxes);
  tree.search(probe, boxes, isDirty.data());
  for (const int item : dirty) {
    if (probe.isWithinCutoff(probe.bound(boxes[item])) && isPresent[item] != 0) probe.visit(item);
  }
}

[[gnu::noinline]] const Quadtree& LiveQuadtree::upToDate(Boxes boxes) {
  if (dirty.empty()) return tree;
  Vector<int> members;
  members.reserve(presentCount);
  for (int item = 0; item < std::ssize(isPresent); item++) {
    if (isPresent[item] != 0) members.push_back(item);
  }
  tree = Quadtree(boxes, members, rules);
  tree.keep();
  for (const int item : dirty) isDirty[item] = 0;
  dirty.clear();
  dirtyScanned = 0;
  return tree;
}

}  // namespace hitmask
