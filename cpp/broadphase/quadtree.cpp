#include "broadphase/quadtree.hpp"

namespace hitmask {

using simd::F64x2, simd::load;

namespace {

/// Under Spanning::multi two boxes can share several leaves. To avoid duplicates, only the leaf that contains the min
/// corner of their intersection reports the pair.
bool ownsPair(const Quadtree::Node& leaf, const Box& a, const Box& b) {
  const F64x2 corner = lanes(greater(a.min, b.min));
  return !simd::any(simd::as<simd::U32x4>((corner < lanes(leaf.cell.min)) | (corner >= lanes(leaf.cell.max))));
}

}  // namespace

class Quadtree::Builder {
 public:
  Builder(Quadtree& built, Boxes all) : tree(built), boxes(all) {}

  /// The items of each node from the root to the one being built. An entry's top four bits mark the quadrants that the
  /// item goes to.
  Vector<unsigned> stack;

  /// Builds the subtree at node `index` from the stack's entries at `from` and above.
  void build(int index, std::size_t from) {
    const std::size_t top = stack.size();
    const Box cell = tree.nodes[index].cell;
    const int depth = tree.nodes[index].depth;
    const bool splits = assign(tree.nodes[index], {stack.data() + from, top - from});
    tree.nodes[index].begin = static_cast<int>(tree.items.size());
    for (std::size_t at = from; at < top; at++) {
      if (!splits || stack[at] <= itemBits) tree.items.push_back(static_cast<int>(stack[at] & itemBits));
    }
    tree.nodes[index].end = static_cast<int>(tree.items.size());
    if (!splits) return;

    std::array<Box, 2> straddlers;
    for (const int item : std::span(tree.items.data() + tree.nodes[index].begin, tree.items.end())) {
      const Box& box = boxes[item];
      straddlers[box.min.x <= cell.centre().x && box.max.x >= cell.centre().x ? 0 : 1].include(box);
    }
    tree.straddlerBounds.push_back(straddlers);
    const int first = tree.nodes[index].quadrants = static_cast<int>(tree.nodes.size());
    tree.nodes.resize(first + 4);
    for (int quadrant = 0; quadrant < 4; quadrant++) {
      Node& child = tree.nodes[first + quadrant] = {.cell = cell, .depth = depth + 1};
      for (const int axis : {0, 1}) {
        ((quadrant >> axis & 1) != 0 ? child.cell.min : child.cell.max)[axis] = cell.centre()[axis];
      }
      stack.resizeUnset(2 * top - from);
      unsigned* next = stack.data() + top;
      for (const unsigned entry : std::span(stack.data() + from, top - from)) {
        *next = entry & itemBits;
        next += entry >> (28 + quadrant) & 1;
      }
      stack.resizeUnset(next - stack.data());
      build(first + quadrant, top);
      stack.resizeUnset(top);
    }
  }

 private:
  static constexpr unsigned itemBits = (1U << 28) - 1;

  /// Sets the node's bounds, and marks where each item would go. Returns whether to split.
  bool assign(Node& node, std::span<unsigned> entries) const {
    const QuadtreeRules& chosen = tree.rules;
    const F64x2 middle = lanes(node.cell.centre()), side = lanes(node.cell.size()) / 2;
    const F64x2 overhang = side * (chosen.spanning == Spanning::loose ? (chosen.looseness - 1) / 2 : 0);
    // Combines a low-half and a high-half flag for each axis into a 4-bit mask of quadrants.
    const auto quadrantsOf = [](auto isLow, auto isHigh) {
      return static_cast<unsigned>(((isLow[0] & 5) | (isHigh[0] & 10)) & ((isLow[1] & 3) | (isHigh[1] & 12)));
    };
    Box bounds;
    std::size_t separable = 0;
    for (unsigned& entry : entries) {
      const Box& box = boxes[entry];
      const auto low = load<F64x2>(&box.min), high = load<F64x2>(&box.max);
      bounds.include(box);
      if (chosen.spanning == Spanning::multi) {
        entry |= quadrantsOf(low < middle, high >= middle) << 28;
        separable += static_cast<int>(!simd::any(simd::as<simd::U32x4>(high - low > side)));
      } else {
        const auto isLow = low + high < middle + middle;
        const auto fits = (low >= lanes(node.cell.min) - overhang) & (high <= lanes(node.cell.max) + overhang);
        entry |= quadrantsOf(fits & isLow & (high < middle + overhang), fits & ~isLow & (low >= middle - overhang))
                 << 28;
        separable += static_cast<int>(entry > itemBits);
      }
    }
    node.bounds = chosen.spanning == Spanning::multi ? bounds & node.cell : bounds;
    const bool hasRoom =
        !simd::any(simd::as<simd::U32x4>((middle <= lanes(node.cell.min)) | (middle >= lanes(node.cell.max))));
    // Boxes larger than the quadrants would be copied down without end, so enough of the boxes must be smaller.
    const std::size_t least =
        chosen.spanning == Spanning::multi ? std::max<std::size_t>(chosen.capacity, entries.size() / 4) : 0;
    return std::ssize(entries) > chosen.capacity && separable > least && node.depth < chosen.maxDepth && hasRoom;
  }

  Quadtree& tree;
  Boxes boxes;
};

/// Finds pairs top-down, with a stack of "outsiders": the items stored outside a node that overlap its bounds.
class Quadtree::PairWalk {
 public:
  PairWalk(const Quadtree& walked, Boxes all, PairBatch& target, bool pairsMembers)
      : tree(walked), boxes(all), batch(target), includesOwn(pairsMembers) {}

  /// Pushes the candidates that overlap the node's bounds. `candidates` may point into the stack itself, provided that
  /// the stack has capacity for as many more.
  void pushOverlapping(const Node& node, std::span<const int> candidates) {
    const std::size_t top = outsiders.size();
    outsiders.resizeUnset(top + candidates.size());
    int* next = outsiders.data() + top;
    for (const int item : candidates) {
      *next = item;
      next += static_cast<int>(boxesOverlap(boxes[item], node.bounds));
    }
    outsiders.resizeUnset(next - outsiders.data());
  }

  /// Reports the pairs in a subtree. The node's outsiders are the stack's entries at `from` and above.
  void visit(const Node& node, std::size_t from) {
    const bool isCopied = tree.rules.spanning == Spanning::multi;
    for (const int item : std::span(tree.items.data() + node.begin, node.end - node.begin)) {
      const Box box = boxes[item];
      for (const int outsider : std::span(outsiders.data() + from, outsiders.end())) {
        bool counts = boxesOverlap(box, boxes[outsider]);
        if (isCopied && counts) counts = ownsPair(node, box, boxes[outsider]);
        batch.addIf(counts, outsider, item);
      }
      if (includesOwn) outsiders.push_back(item);
    }
    if (node.quadrants == 0) return;
    const std::size_t top = outsiders.size();
    for (const Node& child : std::span(&tree.nodes[node.quadrants], 4)) {
      if (child.bounds.isEmpty()) continue;
      outsiders.reserve(2 * top - from);
      pushOverlapping(child, {outsiders.data() + from, top - from});
      if (includesOwn && tree.rules.spanning == Spanning::loose) {
        pushOverlapping(child, {tree.items.data() + node.end, tree.items.data() + child.begin});
      }
      if (includesOwn || outsiders.size() > top) visit(child, top);
      outsiders.resizeUnset(top);
    }
  }

 private:
  const Quadtree& tree;
  Boxes boxes;
  PairBatch& batch;
  bool includesOwn;
  Vector<int> outsiders;
};

Quadtree::Quadtree(Boxes boxes, std::span<const int> members, const QuadtreeRules& given) : rules(given) {
  Builder builder(*this, boxes);
  Box all;
  for (const int member : members) {
    if (boxes[member].isEmpty()) continue;
    all.include(boxes[member]);
    builder.stack.push_back(member);
  }
  if (all.isEmpty()) return;
  // Slightly enlarged, since a cell excludes its max sides.
  const double side = largest(all.size()) * (1 + 0x1p-10) + 4 * epsilon * largest(all.min) + 1e-100;
  nodes.push_back({.cell = {all.min, all.min + side}});
  builder.build(0, 0);
}

void Quadtree::keep() {
  memory::keep(nodes.data());
  memory::keep(items.data());
  memory::keep(straddlerBounds.data());
}

void Quadtree::evictCrowds(std::span<std::uint8_t> isEvicted) {
  // About as many as can be scanned in the time of a search of another index.
  constexpr int mostPerCell = 128;
  bool isAnyCrowded = false;
  for (const Node& node : nodes) {
    if (node.end - node.begin <= mostPerCell) continue;
    isAnyCrowded = true;
    for (int at = node.begin; at < node.end; at++) isEvicted[items[at]] = 1;
  }
  if (!isAnyCrowded) return;
  // For each place in `items`, how many of those before it stay.
  Vector<int> staying(items.size() + 1);
  for (std::size_t at = 0; at < items.size(); at++) {
    staying[at + 1] = staying[at] + 1 - isEvicted[items[at]];
    items[staying[at]] = items[at];
  }
  items.resize(staying.back());
  for (Node& node : nodes) {
    node.begin = staying[node.begin];
    node.end = staying[node.end];
  }
}

void Quadtree::addOwnPairs(Boxes boxes, PairBatch& batch) const {
  if (!nodes.empty()) PairWalk(*this, boxes, batch, true).visit(nodes[0], 0);
}

void Quadtree::addPairsWith(std::span<const int> outsiders, Boxes boxes, PairBatch& batch) const {
  if (nodes.empty()) return;
  PairWalk walk(*this, boxes, batch, false);
  walk.pushOverlapping(nodes[0], outsiders);
  walk.visit(nodes[0], 0);
}

void Quadtree::collect(const Box& box, Boxes boxes, const std::uint8_t* isStale, KeptVector<int>& found) const {
  // Each level leaves at most three siblings on the stack.
  std::array<const Node*, 3 * QuadtreeRules().maxDepth + 5> stack;
  stack[0] = nodes.data();
  const bool isCopied = rules.spanning == Spanning::multi;
  for (int top = nodes.empty() ? 0 : 1; top > 0;) {
    const Node& node = *stack[--top];
    if (node.quadrants != 0) {
#pragma unroll
      for (int quadrant = 0; quadrant < 4; quadrant++) {
        stack[top] = &nodes[node.quadrants + quadrant];
        top += static_cast<int>(boxesOverlap(box, stack[top]->bounds));
      }
      const auto& [onVertical, others] = straddlerBounds[node.quadrants / 4];
      if (node.begin == node.end || (!boxesOverlap(box, onVertical) && !boxesOverlap(box, others))) continue;
    }
    const std::size_t before = found.size();
    found.resizeUnset(before + (node.end - node.begin));
    int* next = found.data() + before;
    for (const int item : std::span(items.data() + node.begin, node.end - node.begin)) {
      *next = item;
      next += static_cast<int>(boxesOverlap(box, boxes[item]) && isStale[item] == 0 &&
                               (!isCopied || ownsPair(node, box, boxes[item])));
    }
    found.resizeUnset(next - found.data());
  }
}

}  // namespace hitmask
