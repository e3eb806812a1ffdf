#include "3d/world/dynamic_bvh.hpp"

namespace hitmask::dim3 {
namespace {

constexpr unsigned bothMarks = DynamicBvh::isChanged | DynamicBvh::isMoving;
/// Node visits per item after which the tree is rebuilt. A build costs about as much as 60 visits per item.
constexpr std::int64_t visitsPerBuild = 600;

}  // namespace

[[clang::minsize]] void DynamicBvh::reserve(std::size_t itemLimit) {
  if (itemLimit <= boxes.size()) return;
  const std::size_t room = itemLimit + itemLimit / 4 + 3;
  pendingRefits.reserve(room / 16 + 1);
  nodeMarks.resize(2 * room);
  marks.resize(room);
  boxes.resize(room);
}

void DynamicBvh::noteChange(int item) {
  marks[item] |= isChanged;
  hasChangedSinceBuild = true;
  needsFullRefit = needsFullRefit || pendingRefits.size() > boxes.size() / 16;
  if (!needsFullRefit) pendingRefits.pushUnchecked(item);
}

void DynamicBvh::endFrame() {
  const auto clear = [&](const auto& self, TreeNode node) -> void {
    if ((nodeMarks[node.index] & isChanged) == 0) return;
    nodeMarks[node.index] &= ~isChanged;
    if (node.isLeaf()) {
      marks[tree.itemAt(node)] &= ~isChanged;
      return;
    }
    self(self, node.left());
    self(self, node.right());
  };
  if (std::exchange(hasManyMarks, false)) {
    for (KeptVector<std::uint8_t>* all : {&marks, &nodeMarks}) {
      for (std::uint8_t& mark : std::span(*all)) mark &= ~isChanged;
    }
  }
  if (!boxes.empty()) clear(clear, tree.root());
}

bool DynamicBvh::isOverdue() const {
  return hasChangedSinceBuild && visits > visitsPerBuild * std::ssize(boxes);
}

void DynamicBvh::refitAll(TreeNode node) {
  const auto refitLeaf = [&](TreeNode leaf) {
    const int item = tree.itemAt(leaf);
    tree.boxToSet(leaf) = boxes[item];
    nodeMarks[leaf.index] = marks[item];
  };
  if (node.isLeaf()) return refitLeaf(node);
  const TreeNode left = node.left(), right = node.right();
  left.isLeaf() ? refitLeaf(left) : refitAll(left);
  right.isLeaf() ? refitLeaf(right) : refitAll(right);
  // A box is six consecutive doubles: take the minimum of the first three and the maximum of the last three.
  using simd::F64x2, simd::load, simd::store;
  const double *one = &tree.boxOf(left).min.x, *other = &tree.boxOf(right).min.x;
  double* both = &tree.boxToSet(node).min.x;
  const auto middles = std::pair(load<F64x2>(one + 2), load<F64x2>(other + 2));
  store(both, simd::lesser(load<F64x2>(one), load<F64x2>(other)));
  store(both + 2,
        F64x2{simd::lesser(middles.first, middles.second)[0], simd::greater(middles.first, middles.second)[1]});
  store(both + 4, simd::greater(load<F64x2>(one + 4), load<F64x2>(other + 4)));
  nodeMarks[node.index] = nodeMarks[left.index] | nodeMarks[right.index];
}

[[clang::minsize]] void DynamicBvh::synchronize() {
  if (boxes.empty()) return;
  if (tree.nodeCount() != 2 * std::ssize(boxes) - 1 || isOverdue()) {
    tree = BoxTree(boxes);
    tree.keep();
    visits = 0;
    hasChangedSinceBuild = false;
    refitAll(tree.root());
  } else if (needsFullRefit) {
    refitAll(tree.root());
    hasManyMarks = true;
  } else {
    for (const int item : pendingRefits) {
      tree.refit(item, boxes[item]);
      // A mark that an item has lost stays on its ancestors until the next full refit, which only costs time.
      tree.forEachAbove(item, [&](TreeNode node) {
        nodeMarks[node.index] = marks[item] | (node.isLeaf() ? 0 : nodeMarks[node.index]);
      });
    }
  }
  pendingRefits.clear();
  needsFullRefit = false;
}

bool DynamicBvh::addPairs(PairBatch& batch) {
  // An aborted traversal is wasted, so force a rebuild now if this one might use up the remaining visits.
  if (hasChangedSinceBuild && visits > visitsPerBuild * std::ssize(boxes) * 3 / 4) visits = INT64_MAX / 2;
  synchronize();
  if (!boxes.empty()) pairWithin(tree.root(), batch);
  return !isOverdue();
}

void DynamicBvh::pairWithin(TreeNode node, PairBatch& batch) {
  if (node.isLeaf() || nodeMarks[node.index] != bothMarks || isOverdue()) return;
  pairWithin(node.left(), batch);
  pairWithin(node.right(), batch);
  if (boxesOverlap(tree.boxOf(node.left()), tree.boxOf(node.right()))) pairAcross(node.left(), node.right(), batch);
}

// The stack holds node pairs whose boxes meet. Each step splits both nodes, and pushes the child pairs branch-free.
void DynamicBvh::pairAcross(TreeNode a, TreeNode b, PairBatch& batch) {
  // The tree has at most 24 levels, and each leaves at most three pairs on the stack.
  std::array<std::array<TreeNode, 2>, 80> stack;
  stack[0] = {a, b};
  const std::uint8_t* markOf = nodeMarks.data();
  const std::int64_t most = hasChangedSinceBuild ? visitsPerBuild * std::ssize(boxes) : INT64_MAX;
  std::int64_t count = visits;
  for (int top = 1; top > 0 && count <= most; count += 4) {
    const auto [first, second] = stack[--top];
    if ((markOf[first.index] | markOf[second.index]) != bothMarks) continue;
    if (first.isLeaf() && second.isLeaf()) {
      batch.addIf(true, tree.itemAt(first), tree.itemAt(second));
      continue;
    }
    const std::array ofFirst{first.isLeaf() ? first : first.left(), first.isLeaf() ? first : first.right()};
    const std::array ofSecond{second.isLeaf() ? second : second.left(), second.isLeaf() ? second : second.right()};
#pragma unroll
    for (int i = 0; i < 4; i++) {
      const TreeNode one = ofFirst[i / 2], other = ofSecond[i % 2];
      const bool isRepeat = (i / 2 == 1 && first.isLeaf()) || (i % 2 == 1 && second.isLeaf());
      stack[top] = {one, other};
      top += static_cast<int>(!isRepeat) & static_cast<int>(boxesOverlap(tree.boxOf(one), tree.boxOf(other)));
    }
  }
  visits = count;
}

[[clang::minsize]] Vector<int> DynamicBvh::along(const Box& box, Vec motion, double limit) {
  synchronize();
  Vector<int> found;
  const auto visit = [&](const auto& self, TreeNode node) -> void {
    visits += 4;
    const Box& own = tree.boxOf(node);
    Interval times{0, own.isEmpty() ? -1 : limit};
    for (int axis = 0; axis < 3; axis++) {
      const double ahead = own.min[axis] - box.max[axis], behind = own.max[axis] - box.min[axis];
      if (motion[axis] == 0 && (ahead > 0 || behind < 0)) return;
      if (motion[axis] == 0) continue;
      const double one = ahead / motion[axis], other = behind / motion[axis];
      times = {greater(times.min, lesser(one, other)), lesser(times.max, greater(one, other))};
    }
    if (times.isEmpty()) return;
    if (node.isLeaf()) return found.push_back(tree.itemAt(node));
    self(self, node.left());
    self(self, node.right());
  };
  if (!boxes.empty() && !box.isEmpty()) visit(visit, tree.root());
  return found;
}

}  // namespace hitmask::dim3
