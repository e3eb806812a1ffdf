#include "broadphase/box_tree.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/shapes.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

/// Checks that each node's box is exactly that of its items, and counts them.
Box checkNode(const BoxTree& tree, BoxTree::Node node, std::span<const Box> boxes, std::vector<int>& seen) {
  Box expected = node.isLeaf() ? boxes[tree.itemAt(node)] : checkNode(tree, node.left(), boxes, seen);
  if (node.isLeaf()) seen[tree.itemAt(node)]++;
  if (!node.isLeaf()) expected.include(checkNode(tree, node.right(), boxes, seen));
  REQUIRE(tree.boxOf(node) == expected);
  return expected;
}

/// Checks that each node is split across the axis along which its items' centres spread most. Returns their box.
Box checkSplits(const BoxTree& tree, BoxTree::Node node) {
  if (node.isLeaf()) return {tree.boxOf(node).centre(), tree.boxOf(node).centre()};
  const Box left = checkSplits(tree, node.left()), right = checkSplits(tree, node.right());
  Box both = left;
  both.include(right);
  const int axis = both.size().x >= both.size().y ? 0 : 1;
  REQUIRE(left.max[axis] <= right.min[axis]);
  return both;
}

}  // namespace

TEST_CASE("a box tree splits at the median of the longest axis, seeds 0 to 49") {
  for (int seed = 0; seed < 50; seed++) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<Box> boxes(random.whole(1, 300));
    for (Box& box : boxes) {
      const Vec corner = randomPoint(random, seed % 2 == 0) * (random.chance(0.01) ? 0x1p40 : 1);
      box = {corner, corner + Vec{random.whole(0, 4), random.whole(0, 4)}};
    }
    const BoxTree tree(boxes);
    checkSplits(tree, tree.root());
  }
}

TEST_CASE("a box tree holds each item once, and follows refits, seeds 0 to 99") {
  for (int seed = 0; seed < 100; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const auto randomBox = [&] {
      const Vec corner = randomPoint(random, true) * 3.0;
      return random.chance(0.1) ? Box() : Box{corner, corner + Vec{random.whole(0, 4), random.whole(1, 4)}};
    };
    std::vector<Box> boxes(random.whole(1, 40));
    std::ranges::generate(boxes, randomBox);
    BoxTree tree(boxes);
    for (int change = 0; change < 5; change++) {
      std::vector<int> seen(boxes.size());
      checkNode(tree, tree.root(), boxes, seen);
      REQUIRE(seen == std::vector<int>(boxes.size(), 1));

      const int item = random.whole(0, static_cast<int>(boxes.size()) - 1);
      tree.refit(item, boxes[item] = randomBox());
      REQUIRE(tree.overlapsOther(item, boxes[item]) == std::ranges::any_of(boxes, [&](const Box& other) {
                const Vec shared = (other & boxes[item]).size();
                return &other != &boxes[item] && shared.x > 0 && shared.y > 0;
              }));
    }
  }
}
