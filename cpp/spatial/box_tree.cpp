#include "spatial/box_tree.hpp"

namespace hitmask {

BoxTree::BoxTree(std::span<const Box> itemBoxes) : items(itemBoxes.size()), leaves(itemBoxes.size()) {
  if (itemBoxes.empty()) return;
  boxes.resize(2 * itemBoxes.size() - 1);
  Vector<Keyed> order(itemBoxes.size());
  for (int item = 0; item < std::ssize(order); item++) {
    const Vec centre = itemBoxes[item].isEmpty() ? Vec(0) : itemBoxes[item].centre();
    order[item] = {centre.x, centre.y, item};
  }
  build(root(), order, itemBoxes);
}

void BoxTree::keep() {
  memory::keep(boxes.data());
  memory::keep(items.data());
  memory::keep(leaves.data());
}

// Each entry of the order holds an item's centre, with the axis that was last split as its key.
void BoxTree::build(Node node, std::span<Keyed> order, std::span<const Box> itemBoxes) {
  if (node.isLeaf()) {
    const int item = items[node.begin] = order[node.begin].index;
    leaves[item] = node.begin;
    boxes[node.index] = itemBoxes[item];
    return;
  }
  const std::span<Keyed> own = order.subspan(node.begin, node.end - node.begin);
  Box centres;
  for (const Keyed& entry : own) centres.include(Vec(entry.key, entry.tie));
  if (centres.size().y > centres.size().x) {
    for (Keyed& entry : own) std::swap(entry.key, entry.tie);
  }
  selectKeyed(own, node.middle() - node.begin);
  build(node.left(), order, itemBoxes);
  build(node.right(), order, itemBoxes);
  join(node);
}

void BoxTree::join(Node node) {
  boxes[node.index] = boxOf(node.left());
  boxes[node.index].include(boxOf(node.right()));
}

void BoxTree::refit(Node node, int leaf, const Box& itemBox) {
  if (node.isLeaf()) {
    boxes[node.index] = itemBox;
    return;
  }
  refit(leaf < node.middle() ? node.left() : node.right(), leaf, itemBox);
  join(node);
}

bool BoxTree::overlapsOther(Node node, int leaf, const Box& itemBox) const {
  const Vec shared = (boxOf(node) & itemBox).size();
  if (!(shared.x > 0 && shared.y > 0)) return false;
  if (node.isLeaf()) return node.begin != leaf;
  return overlapsOther(node.left(), leaf, itemBox) || overlapsOther(node.right(), leaf, itemBox);
}

}  // namespace hitmask
