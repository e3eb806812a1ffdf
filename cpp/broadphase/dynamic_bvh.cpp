#include "broadphase/dynamic_bvh.hpp"

/// How a DynamicBvhOf follows its items. Its searches are in dynamic_bvh_search.cpp.
namespace hitmask {
namespace {

/// The tree is rebuilt when a refit has made its nodes this many times as large as they were built.
constexpr double maxLooseness = 1.5;

template <class Point>
bool exceedsOnAnyAxis(Point sizes, Point limits) {
  return BoxOf<Point>{sizes, limits}.isEmpty();
}

}  // namespace

template <class Point>
[[clang::minsize]] void DynamicBvhOf<Point>::reserve(std::size_t itemLimit) {
  if (itemLimit <= flags.size()) return;
  dirty.reserve(itemLimit);
  filters.resizeUnset(itemLimit);
  flags.resize(itemLimit);
}

template <class Point>
void DynamicBvhOf<Point>::insert(int item, FilterBits filter, bool isStatic) {
  if ((flags[item] & isPresent) == 0) {
    presentCount++;
    turnover++;
  }
  filters[item] = filter;
  flags[item] = (flags[item] & ~isMoving) | isPresent | (isStatic ? 0 : isMoving);
  noteMove(item);
}

template <class Point>
void DynamicBvhOf<Point>::remove(int item) {
  if ((flags[item] & isPresent) == 0) return;
  presentCount--;
  turnover++;
  flags[item] = (flags[item] & ~isPresent) | wasRemoved;
  noteMove(item);
}

template <class Point>
[[gnu::noinline, clang::minsize]] void DynamicBvhOf<Point>::update(Boxes boxes) {
  const bool wasUnwound = std::exchange(isUpdating, true);
  leafOf.resizeUnset(flags.size());
  nodes.reserve(2 * presentCount);
  isAsBuilt = isAsBuilt && dirty.empty();
  if (wasUnwound || testsLeft() < 0 || turnover > buildSize() / 4 || !applyChanges(boxes)) rebuild(boxes);
  for (const int item : dirty) flags[item] &= ~(isDirty | wasRemoved);
  dirty.clear();
  turnover = scanned = 0;
  isUpdating = hasPaidOff = false;
}

template <class Point>
[[clang::minsize]] bool DynamicBvhOf<Point>::applyChanges(Boxes boxes) {
  const bool refitsAll = !isMostlyClean();
  for (const int item : dirty) {
    if ((flags[item] & hasLeaf) == 0) continue;
    if ((flags[item] & wasRemoved) != 0 || boxes[item].isEmpty() ||
        (!refitsAll && hasStrayed(leafOf[item], boxes[item]))) {
      detach(item);
    } else if (!refitsAll) {
      fitLeaf(nodes[leafOf[item]], boxes);
      refitAbove(leafOf[item]);
    }
  }
  if (refitsAll && !nodes.empty() && exceedsOnAnyAxis(refitBelow(nodes[0], boxes), builtSizes * maxLooseness))
    return false;
  for (const int item : dirty) {
    if ((flags[item] & hasLeaf) == 0 && needsLeaf(item, boxes)) attach(item, boxes);
  }
  return true;
}

// Compares the box with the leaf's sibling and uncle. Its ancestors would not tell, since each refit stretches them.
template <class Point>
[[clang::minsize]] bool DynamicBvhOf<Point>::hasStrayed(int leaf, const Box& box) const {
  const int parent = nodes[leaf].parent;
  if (parent == 0) return false;
  Box around = nodes[siblingOf(leaf)].box;
  around.include(nodes[siblingOf(parent)].box);
  return (around.grown(around.size()) & box).isEmpty();
}

template <class Point>
[[clang::minsize]] void DynamicBvhOf<Point>::attach(int item, Boxes boxes) {
  Vector<SortKey> items{{.index = item}};
  int index = 0;
  if (nodes.empty()) {
    nodes.resize(1);
  } else {
    while (!nodes[index].isLeaf()) {
      const Node& node = nodes[index];
      const double own = BvhSplitter<Point>{boxes, filters}.coordinateOf(item, node.coordinate);
      const bool isHigh = own == node.value ? 2 * nodes[node.first].itemCount > node.itemCount : own > node.value;
      const int child = node.first + static_cast<int>(isHigh);
      // Stop where the item would unbalance the subtree, and rebuild that.
      if (6 * (nodes[child].itemCount + 1) > 5 * (node.itemCount + 1)) break;
      index = child;
    }
    dismantle(index, items);
  }
  build(index, items, boxes);
  refitAbove(index);
}

// The leaf's sibling takes the place of their parent.
template <class Point>
[[clang::minsize]] void DynamicBvhOf<Point>::detach(int item) {
  flags[item] &= ~hasLeaf;
  const int leaf = leafOf[item], index = nodes[leaf].parent;
  if (leaf == 0) {
    nodes.clear();
    firstFree = 0;
    return;
  }
  Node& node = nodes[index];
  const int freed = node.first, parent = node.parent;
  node = nodes[siblingOf(leaf)];
  node.parent = parent;
  if (node.isLeaf()) {
    leafOf[node.first] = index;
  } else {
    nodes[node.first].parent = nodes[node.first + 1].parent = index;
  }
  freePair(freed);
  refitAbove(index);
}

template <class Point>
[[clang::minsize]] void DynamicBvhOf<Point>::rebuild(Boxes boxes) {
  Vector<SortKey> items;
  items.reserve(presentCount);
  for (int item = 0; item < std::ssize(flags); item++) {
    flags[item] &= ~hasLeaf;
    if (needsLeaf(item, boxes)) items.pushUnchecked({.index = item});
  }
  nodes.resize(items.empty() ? 0 : 1);
  firstFree = 0;
  tests = 0;
  isAsBuilt = true;
  if (!items.empty()) builtSizes = build(0, items, boxes);
}

template <class Point>
Point DynamicBvhOf<Point>::build(int index, std::span<SortKey> items, Boxes boxes) {
  Node& node = nodes[index];
  if (items.size() == 1) {
    node.itemCount = 1;
    node.first = items[0].index;
    leafOf[node.first] = index;
    flags[node.first] |= hasLeaf;
    fitLeaf(node, boxes);
    return Point(0);
  }
  const auto [coordinate, value, lowCount] = BvhSplitter<Point>{boxes, filters}.split(items);
  node.coordinate = static_cast<std::uint8_t>(coordinate);
  node.value = value;
  if (firstFree != 0) {
    node.first = std::exchange(firstFree, nodes[firstFree].first);
  } else {
    // update() has reserved the room, so no node moves.
    node.first = static_cast<int>(nodes.size());
    nodes.resizeUnset(nodes.size() + 2);
  }
  nodes[node.first].parent = nodes[node.first + 1].parent = index;
  Point below = build(node.first, items.first(lowCount), boxes);
  below += build(node.first + 1, items.subspan(lowCount), boxes);
  join(node);
  return below + node.box.size();
}

template <class Point>
[[clang::minsize]] void DynamicBvhOf<Point>::dismantle(int index, Vector<SortKey>& items) {
  const int first = nodes[index].first;
  if (nodes[index].isLeaf()) return items.push_back({.index = first});
  dismantle(first, items);
  dismantle(first + 1, items);
  freePair(first);
}

template <class Point>
void DynamicBvhOf<Point>::fitLeaf(Node& leaf, Boxes boxes) const {
  leaf.box = boxes[leaf.first];
  leaf.filter = filters[leaf.first];
  leaf.flags = flags[leaf.first] & pairFlags;
}

template <class Point>
void DynamicBvhOf<Point>::join(Node& node) {
  const Node &low = nodes[node.first], &high = nodes[node.first + 1];
  node.box = {lesser(low.box.min, high.box.min), greater(low.box.max, high.box.max)};
  node.filter = low.filter | high.filter;
  node.flags = low.flags | high.flags;
  node.itemCount = low.itemCount + high.itemCount;
}

template <class Point>
[[gnu::noinline]] void DynamicBvhOf<Point>::refitAbove(int index) {
  while (index != 0) {
    index = nodes[index].parent;
    join(nodes[index]);
  }
}

template <class Point>
Point DynamicBvhOf<Point>::refitBelow(Node& node, Boxes boxes) {
  if (node.isLeaf()) {
    fitLeaf(node, boxes);
    return Point(0);
  }
  const Point below = refitBelow(nodes[node.first], boxes) + refitBelow(nodes[node.first + 1], boxes);
  join(node);
  return below + node.box.size();
}

template void DynamicBvhOf<Vec>::reserve(std::size_t);
template void DynamicBvhOf<Vec>::insert(int, FilterBits, bool);
template void DynamicBvhOf<Vec>::remove(int);
template void DynamicBvhOf<Vec>::update(Boxes);
template void DynamicBvhOf<Vec3>::reserve(std::size_t);
template void DynamicBvhOf<Vec3>::insert(int, FilterBits, bool);
template void DynamicBvhOf<Vec3>::remove(int);
template void DynamicBvhOf<Vec3>::update(Boxes);

}  // namespace hitmask
