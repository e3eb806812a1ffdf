#include <emscripten/bind.h>

#include "broadphase/live_quadtree.hpp"
#include "wasm/2d/messages.hpp"
#include "wasm/objects.hpp"

/// The public Quadtree class. JavaScript keeps the items, and gives each a number.
namespace hitmask::bindings {
namespace {

struct BoxSet {
  LiveQuadtree tree;
  KeptVector<Box> boxes;
  /// The items that the last query found.
  KeptVector<int> found;

  explicit BoxSet(const QuadtreeRules& rules) : tree(rules) {}
};

int createQuadtree(int spanning, int capacity, int maxDepth, double looseness) {
  const QuadtreeRules rules{static_cast<Spanning>(spanning), capacity, maxDepth, looseness};
  return store::add(objects, Object::make<BoxSet>(rules));
}

/// An empty box takes the item out.
int setItemBox(int handle, int item, double left, double top, double right, double bottom) {
  auto& [tree, boxes, _] = objectAt<BoxSet>(handle);
  const Box box{{left, top}, {right, bottom}};
  if (item >= std::ssize(boxes)) {
    tree.reserve(item + 1);
    boxes.resize(item + 1);
  }
  boxes[item] = box.isEmpty() ? Box() : box;
  tree.setPresent(item, !box.isEmpty());
  return code(Status::ok);
}

int clearItems(int handle) {
  auto& set = objectAt<BoxSet>(handle);
  set = BoxSet(set.tree.chosenRules());
  return code(Status::ok);
}

/// Returns how many items meet the box, and replies with the address of their 32-bit numbers.
int findItemsIn(int handle, double left, double top, double right, double bottom) {
  auto& [tree, boxes, found] = objectAt<BoxSet>(handle);
  found.clear();
  tree.collect({{left, top}, {right, bottom}}, boxes, found);
  reply(address(found.data()));
  return static_cast<int>(found.size());
}

int listItemPairs(int handle) {
  struct Gatherer final : PairSink {
    void take(std::span<IndexPair> pairs) override {
      for (const IndexPair pair : pairs) found.push_back(pair);
      if (found.size() > defaultMaxPairs) unwindCall(Status::tooManyPairs);
    }
    Vector<IndexPair> found;
  };
  auto& [tree, boxes, _] = objectAt<BoxSet>(handle);
  Gatherer gatherer;
  PairBatch batch(gatherer);
  tree.upToDate(boxes).addOwnPairs(boxes, batch);
  batch.flush();
  sortPairs(gatherer.found, boxes.size());
  Vector<double> numbers(2 * gatherer.found.size());
  for (double* next = numbers.data(); const auto [a, b] : gatherer.found) {
    *next++ = a;
    *next++ = b;
  }
  return replyList(std::move(numbers));
}

/// Lists a CellRecord for each.
int listCells(int handle) {
  auto& [tree, boxes, _] = objectAt<BoxSet>(handle);
  Vector<double> numbers;
  for (const Quadtree::Node& node : tree.upToDate(boxes).allNodes()) {
    append(numbers, CellRecord{node.cell.min, node.cell.size(), static_cast<double>(node.depth)});
  }
  return replyList(std::move(numbers));
}

}  // namespace

EMSCRIPTEN_BINDINGS(quadtrees) {
  using emscripten::function;
  function("createQuadtree", &createQuadtree);
  function("setItemBox", &setItemBox);
  function("clearItems", &clearItems);
  function("findItemsIn", &findItemsIn);
  function("listItemPairs", &listItemPairs);
  function("listCells", &listCells);
}

}  // namespace hitmask::bindings
