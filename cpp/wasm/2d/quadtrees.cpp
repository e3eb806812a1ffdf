#include <emscripten/bind.h>
#include <emscripten/em_macros.h>

#include "broadphase/live_quadtree.hpp"
#include "wasm/2d/messages.hpp"
#include "wasm/objects.hpp"

/// The public Quadtree class. JavaScript keeps the items, and gives each a number.
namespace hitmask::bindings {
namespace {

struct BoxSet {
  LiveQuadtree tree;
  /// The items that the last query found.
  KeptVector<int> found;

  explicit BoxSet(const QuadtreeRules& rules) : tree(rules) {}
};

int createQuadtree(int spanning, int capacity, int maxDepth, double looseness) {
  const QuadtreeRules rules{static_cast<Spanning>(spanning), capacity, maxDepth, looseness};
  return store::add(objects, Object::make<BoxSet>(rules));
}

int clearItems(int handle) {
  auto& set = objectAt<BoxSet>(handle);
  set = BoxSet(set.tree.chosenRules());
  return code(Status::ok);
}

/// Returns how many items meet the box, and replies with the address of their 32-bit numbers.
int findItemsIn(int handle, double left, double top, double right, double bottom) {
  auto& [tree, found] = objectAt<BoxSet>(handle);
  found.clear();
  tree.collect({{left, top}, {right, bottom}}, found);
  reply(address(found.data()));
  return static_cast<int>(found.size());
}

int listItemPairs(int handle) {
  LiveQuadtree& tree = objectAt<BoxSet>(handle).tree;
  Vector<IndexPair> pairs = tree.pairs(defaultMaxPairs);
  sortPairs(pairs, tree.itemLimit());
  Vector<double> numbers(2 * pairs.size());
  for (double* next = numbers.data(); const auto [a, b] : pairs) {
    *next++ = a;
    *next++ = b;
  }
  return replyList(std::move(numbers));
}

/// Lists a CellRecord for each.
int listCells(int handle) {
  Vector<double> numbers;
  for (const Quadtree::Node& node : objectAt<BoxSet>(handle).tree.cells()) {
    append(numbers, CellRecord{node.cell.min, node.cell.size(), static_cast<double>(node.depth)});
  }
  return replyList(std::move(numbers));
}

}  // namespace

/// An empty box takes the item out. A plain export, since a frame may call it for every item.
extern "C" EMSCRIPTEN_KEEPALIVE int setItemBox(int handle, int item, double left, double top, double right,
                                               double bottom) {
  objectAt<BoxSet>(handle).tree.set(item, {{left, top}, {right, bottom}});
  return code(Status::ok);
}

EMSCRIPTEN_BINDINGS(quadtrees) {
  using emscripten::function;
  function("createQuadtree", &createQuadtree);
  function("clearItems", &clearItems);
  function("findItemsIn", &findItemsIn);
  function("listItemPairs", &listItemPairs);
  function("listCells", &listCells);
}

}  // namespace hitmask::bindings
