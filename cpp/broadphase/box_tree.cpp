#include "broadphase/box_tree.hpp"

namespace hitmask {

template <class Point>
BoxTreeOf<Point>::BoxTreeOf(std::span<const Box> itemBoxes) : items(itemBoxes.size()), leaves(itemBoxes.size()) {
  if (itemBoxes.empty()) return;
  boxes.resize(2 * itemBoxes.size() - 1);
  Vector<SortKey> order(itemBoxes.size());
  Vector<Point> centres(itemBoxes.size());
  for (int item = 0; item < std::ssize(order); item++) {
    centres[item] = itemBoxes[item].isEmpty() ? Point(0) : itemBoxes[item].centre();
    order[item].index = item;
  }
  build(root(), order, centres);
  refit(root(), itemBoxes);
}

template <class Point>
void BoxTreeOf<Point>::keep() {
  memory::keep(boxes.data());
  memory::keep(items.data());
  memory::keep(leaves.data());
}

template <class Point>
void BoxTreeOf<Point>::build(Node node, std::span<SortKey> order, std::span<const Point> centres) {
  if (node.isLeaf()) {
    leaves[items[node.begin] = order[node.begin].index] = node.begin;
    return;
  }
  const std::span<SortKey> own = order.subspan(node.begin, node.end - node.begin);
  Box spread;
  for (const SortKey& entry : own) spread.include(centres[entry.index]);
  const Point size = spread.size();
  int axis = 0;
  while (size[axis] < largest(size)) axis++;
  for (SortKey& entry : own) entry.key = centres[entry.index][axis];
  selectByKey(own, node.middle() - node.begin);
  build(node.left(), order, centres);
  build(node.right(), order, centres);
}

template <class Point>
void BoxTreeOf<Point>::refit(Node node, std::span<const Box> itemBoxes) {
  if (node.isLeaf()) {
    boxes[node.index] = itemBoxes[itemAt(node)];
    return;
  }
  refit(node.left(), itemBoxes);
  refit(node.right(), itemBoxes);
  join(node);
}

template <class Point>
void BoxTreeOf<Point>::join(Node node) {
  boxes[node.index] = boxOf(node.left());
  boxes[node.index].include(boxOf(node.right()));
}

template <class Point>
void BoxTreeOf<Point>::refit(Node node, int leaf, const Box& itemBox) {
  if (node.isLeaf()) {
    boxes[node.index] = itemBox;
    return;
  }
  refit(leaf < node.middle() ? node.left() : node.right(), leaf, itemBox);
  join(node);
}

template <class Point>
bool BoxTreeOf<Point>::overlapsOther(Node node, int leaf, const Box& itemBox) const {
  const Point shared = (boxOf(node) & itemBox).size();
  if (!(shared.x > 0 && shared.y > 0 && shared[Point::length() - 1] > 0)) return false;
  if (node.isLeaf()) return node.begin != leaf;
  return overlapsOther(node.left(), leaf, itemBox) || overlapsOther(node.right(), leaf, itemBox);
}

template class BoxTreeOf<Vec>;
template class BoxTreeOf<Vec3>;

}  // namespace hitmask
