#include "broadphase/quadtree.hpp"

namespace hitmask {

using simd::F64x2, simd::load;

namespace {

/// Under Spanning::multi, of all the leaves that two boxes meet in, the one with the corner of what they share does.
bool reports(const Quadtree::Node& leaf, const Box& a, const Box& b) {
  const F64x2 corner = lanes(greater(a.min, b.min));
  return !simd::any(simd::as<simd::U32x4>((corner < lanes(leaf.cell.min)) | (corner >= lanes(leaf.cell.max))));
}

}  // namespace

class Quadtree::Builder {
 public:
  Builder(Quadtree& built, Boxes all) : tree(built), boxes(all) {}

  /// The items of each node from the root to the one being built. The top four bits tell the quadrants that one goes
  /// to.
  Vector<unsigned> stack;

  /// Of the items from that position to the top of the stack.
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

    std::array<Box, 2> crossing;
    for (const int item : std::span(tree.items.data() + tree.nodes[index].begin, tree.items.end())) {
      const Box& box = boxes[item];
      crossing[box.min.x <= cell.centre().x && box.max.x >= cell.centre().x ? 0 : 1].include(box);
    }
    tree.crossings.push_back(crossing);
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
    // Two bits an axis, for the low half and the high, give four for the quadrants.
    const auto quadrantsOf = [](auto isLow, auto isHigh) {
      return static_cast<unsigned>(((isLow[0] & 5) | (isHigh[0] & 10)) & ((isLow[1] & 3) | (isHigh[1] & 12)));
    };
    Box bounds;
    std::size_t helped = 0;
    for (unsigned& entry : entries) {
      const Box& box = boxes[entry];
      const auto low = load<F64x2>(&box.min), high = load<F64x2>(&box.max);
      bounds.include(box);
      if (chosen.spanning == Spanning::multi) {
        entry |= quadrantsOf(low < middle, high >= middle) << 28;
        helped += static_cast<int>(!simd::any(simd::as<simd::U32x4>(high - low > side)));
      } else {
        const auto isLow = low + high < middle + middle;
        const auto fits = (low >= lanes(node.cell.min) - overhang) & (high <= lanes(node.cell.max) + overhang);
        entry |= quadrantsOf(fits & isLow & (high < middle + overhang), fits & ~isLow & (low >= middle - overhang))
                 << 28;
        helped += static_cast<int>(entry > itemBits);
      }
    }
    node.bounds = chosen.spanning == Spanning::multi ? bounds & node.cell : bounds;
    const bool hasRoom =
        !simd::any(simd::as<simd::U32x4>((middle <= lanes(node.cell.min)) | (middle >= lanes(node.cell.max))));
    // Copying boxes that are larger than the quadrants into each would never end.
    const std::size_t least =
        chosen.spanning == Spanning::multi ? std::max<std::size_t>(chosen.capacity, entries.size() / 4) : 0;
    return std::ssize(entries) > chosen.capacity && helped > least && node.depth < chosen.maxDepth && hasRoom;
  }

  Quadtree& tree;
  Boxes boxes;
};

/// Goes down the tree with the guests: the items from outside a node that meet its bounds.
class Quadtree::PairWalk {
 public:
  PairWalk(const Quadtree& walked, Boxes all, PairBatch& target, bool pairsMembers)
      : tree(walked), boxes(all), batch(target), includesOwn(pairsMembers) {}

  /// Takes as guests those that meet the node's bounds. They may lie on the stack, if it has room for as many more.
  void invite(const Node& node, std::span<const int> candidates) {
    const std::size_t top = guests.size();
    guests.resizeUnset(top + candidates.size());
    int* next = guests.data() + top;
    for (const int item : candidates) {
      *next = item;
      next += static_cast<int>(meet(boxes[item], node.bounds));
    }
    guests.resizeUnset(next - guests.data());
  }

  /// The node's guests are from that position to the top of the stack.
  void visit(const Node& node, std::size_t from) {
    const bool isCopied = tree.rules.spanning == Spanning::multi;
    for (const int item : std::span(tree.items.data() + node.begin, node.end - node.begin)) {
      const Box box = boxes[item];
      for (const int guest : std::span(guests.data() + from, guests.end())) {
        bool counts = meet(box, boxes[guest]);
        if (isCopied && counts) counts = reports(node, box, boxes[guest]);
        batch.addIf(counts, guest, item);
      }
      if (includesOwn) guests.push_back(item);
    }
    if (node.quadrants == 0) return;
    const std::size_t top = guests.size();
    for (const Node& child : std::span(&tree.nodes[node.quadrants], 4)) {
      if (child.bounds.isEmpty()) continue;
      guests.reserve(2 * top - from);
      invite(child, {guests.data() + from, top - from});
      if (includesOwn && tree.rules.spanning == Spanning::loose) {
        invite(child, {tree.items.data() + node.end, tree.items.data() + child.begin});
      }
      if (includesOwn || guests.size() > top) visit(child, top);
      guests.resizeUnset(top);
    }
  }

 private:
  const Quadtree& tree;
  Boxes boxes;
  PairBatch& batch;
  bool includesOwn;
  Vector<int> guests;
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
  // A little over, since the high sides do not belong to it.
  const double side = largest(all.size()) * (1 + 0x1p-10) + 4 * epsilon * largest(all.min) + 1e-100;
  nodes.push_back({.cell = {all.min, all.min + side}});
  builder.build(0, 0);
}

void Quadtree::keep() {
  memory::keep(nodes.data());
  memory::keep(items.data());
  memory::keep(crossings.data());
}

void Quadtree::addOwnPairs(Boxes boxes, PairBatch& batch) const {
  if (!nodes.empty()) PairWalk(*this, boxes, batch, true).visit(nodes[0], 0);
}

void Quadtree::addPairsWith(std::span<const int> guests, Boxes boxes, PairBatch& batch) const {
  if (nodes.empty()) return;
  PairWalk walk(*this, boxes, batch, false);
  walk.invite(nodes[0], guests);
  walk.visit(nodes[0], 0);
}

void Quadtree::collect(const Box& box, Boxes boxes, const std::uint8_t* isGone, KeptVector<int>& found) const {
  // Each level leaves at most three behind.
  std::array<const Node*, 3 * QuadtreeRules().maxDepth + 5> stack;
  stack[0] = nodes.data();
  const bool isCopied = rules.spanning == Spanning::multi;
  for (int top = nodes.empty() ? 0 : 1; top > 0;) {
    const Node& node = *stack[--top];
    if (node.quadrants != 0) {
#pragma unroll
      for (int quadrant = 0; quadrant < 4; quadrant++) {
        stack[top] = &nodes[node.quadrants + quadrant];
        top += static_cast<int>(meet(box, stack[top]->bounds));
      }
      const auto& [upright, others] = crossings[node.quadrants / 4];
      if (node.begin == node.end || (!meet(box, upright) && !meet(box, others))) continue;
    }
    const std::size_t before = found.size();
    found.resizeUnset(before + (node.end - node.begin));
    int* next = found.data() + before;
    for (const int item : std::span(items.data() + node.begin, node.end - node.begin)) {
      *next = item;
      next += static_cast<int>(meet(box, boxes[item]) && isGone[item] == 0 &&
                               (!isCopied || reports(node, box, boxes[item])));
    }
    found.resizeUnset(next - found.data());
  }
}

void Quadtree::search(Probe& probe, Boxes boxes, const std::uint8_t* isGone) const {
  if (!nodes.empty()) search(nodes[0], probe, boxes, isGone);
}

void Quadtree::search(const Node& node, Probe& probe, Boxes boxes, const std::uint8_t* isGone) const {
  for (const int item : std::span(items.data() + node.begin, node.end - node.begin)) {
    if (probe.matters(probe.bound(boxes[item])) && isGone[item] == 0) probe.visit(item);
  }
  if (node.quadrants == 0) return;
  std::array<std::pair<double, const Node*>, 4> order;
  int count = 0;
  for (const Node& child : std::span(&nodes[node.quadrants], 4)) {
    const double bound = probe.bound(child.bounds);
    if (!probe.matters(bound)) continue;
    int place = count++;
    for (; place > 0 && order[place - 1].first > bound; place--) order[place] = order[place - 1];
    order[place] = {bound, &child};
  }
  for (int i = 0; i < count && probe.matters(order[i].first); i++) search(*order[i].second, probe, boxes, isGone);
}

}  // namespace hitmask
