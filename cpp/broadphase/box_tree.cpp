#include "broadphase/box_tree.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace hitmask {

namespace {

/// Orders items for a tree's leaves by median splits. It sorts them once along each axis, and each split keeps all of
/// those lists in order, so a node's extent and median are simply read off.
template <class Point>
class MedianSplits {
 public:
  /// Writes the item of each leaf.
  MedianSplits(std::span<const BoxOf<Point>> boxes, int* leafItems) : items(leafItems) {
    const int count = static_cast<int>(boxes.size());
    centres.resizeUnset(count);
    for (int item = 0; item < count; item++) centres[item] = boxes[item].isEmpty() ? Point(0) : boxes[item].centre();
    numbers.resizeUnset((2 * axisCount + 1) * boxes.size());
    Vector<SortKey> order;
    order.resizeUnset(count);
    for (int axis = 0; axis < axisCount; axis++) {
      int* const list = lists[axis] = &numbers[boxes.size() * axis];
      int* const rankOf = ranks[axis] = list + axisCount * boxes.size();
      for (int item = 0; item < count; item++) order[item] = {centreOf(item, axis), 0, item};
      sortByKey(order);
      for (int rank = 0; rank < count; rank++) rankOf[list[rank] = order[rank].index] = rank;
    }
    scratch = numbers.end() - count;
    split(0, count);
  }

 private:
  static constexpr int axisCount = Point::length();

  // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): GLM lays the components out as an array
  double centreOf(int item, int axis) const { return glm::value_ptr(centres[item])[axis]; }

  void split(int begin, int end) {
    int longest = 0;
    double most = 0;
#pragma unroll
    for (int axis = 0; axis < axisCount; axis++) {
      const double spread = centreOf(lists[axis][end - 1], axis) - centreOf(lists[axis][begin], axis);
      longest = spread > most ? axis : longest;
      most = greater(most, spread);
    }
    const int* const sorted = lists[longest];
    if (end - begin <= 2) {
      items[begin] = sorted[begin];
      items[end - 1] = sorted[end - 1];
      return;
    }
    const int middle = TreeNode{0, begin, end}.middle();
    for (int other = 1; other < axisCount; other++) {
      int* const list = lists[(longest + other) % axisCount];
      partition(list + begin, list + end, ranks[longest], ranks[longest][sorted[middle]]);
    }
    split(begin, middle);
    split(middle, end);
  }

  /// Stable. Each item is written to both sides and kept on one, since a branch would be mispredicted half the time.
  void partition(int* first, const int* last, const int* rankOf, int median) const {
    int *left = first, *right = scratch;
    const int* const waiting = right;
    for (const int item : std::span<const int>(first, last)) {
      const int isLeft = static_cast<int>(rankOf[item] < median);
      *left = *right = item;
      left += isLeft;
      right += 1 - isLeft;
    }
#pragma clang loop vectorize(disable)
    for (const int item : std::span<const int>(waiting, right)) *left++ = item;
  }

  int* items;
  Vector<Point> centres;
  /// One block for the arrays below, since most trees are small.
  Vector<int> numbers;
  /// For each axis: the items, in order along it within each node; and each item's place among all.
  std::array<int*, axisCount> lists;
  std::array<int*, axisCount> ranks;
  int* scratch;
};

}  // namespace

template <class Point>
BoxTreeOf<Point>::BoxTreeOf(std::span<const Box> itemBoxes) : items(itemBoxes.size()), leaves(itemBoxes.size()) {
  if (itemBoxes.empty()) return;
  const MedianSplits<Point> splits(itemBoxes, items.data());
  for (int leaf = 0; leaf < std::ssize(items); leaf++) leaves[items[leaf]] = leaf;
  boxes.resizeUnset(2 * itemBoxes.size() - 1);
  fit(root(), itemBoxes.data());
}

template <class Point>
void BoxTreeOf<Point>::keep() {
  memory::keep(boxes.data());
  memory::keep(items.data());
  memory::keep(leaves.data());
}

template <class Point>
[[gnu::always_inline]] inline void BoxTreeOf<Point>::fit(Node node, const Box* itemBoxes) {
  if (!node.isLeaf()) return fitBranches(node.index, node.begin, node.end, itemBoxes);
  // Corner by corner, as join() reads it. A load that spans two recent stores has to wait for them.
  const Box& box = itemBoxes[itemAt(node)];
  boxes[node.index].min = box.min;
  boxes[node.index].max = box.max;
}

template <class Point>
void BoxTreeOf<Point>::fitBranches(int index, int begin, int end, const Box* itemBoxes) {
  const Node node{index, begin, end};
  fit(node.left(), itemBoxes);
  fit(node.right(), itemBoxes);
  join(node);
}

template <class Point>
void BoxTreeOf<Point>::join(Node node) {
  const Box &left = boxOf(node.left()), &right = boxOf(node.right());
  boxes[node.index] = {lesser(left.min, right.min), greater(left.max, right.max)};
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
