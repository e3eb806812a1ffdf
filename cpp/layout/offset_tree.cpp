#include "layout/offset_tree.hpp"

#include <utility>

namespace hitmask {
namespace {

/// The looseness up to which a proxy is close enough to its items for its offsets to be worth updating.
constexpr double maxTracked = 0.3;
/// The looseness up to which a node's items have few enough neighbours to be searched together.
constexpr double maxLocal = 4;

/// Where to split sorted entries in two. Equal keys stay together, unless all are equal.
int splitNearMedian(std::span<const SortKey> entries) {
  const int count = static_cast<int>(entries.size()), half = count / 2;
  int begin = half, end = half;
  while (begin > 0 && entries[begin - 1].key == entries[half].key) begin--;
  while (end < count && entries[end].key == entries[half].key) end++;
  if (end - begin == count) return half;
  return begin >= count - end ? begin : end;
}

}  // namespace

[[clang::minsize]] OffsetTree::OffsetTree(std::span<const Item> all, std::span<const int> waiting, const Sides& allowed,
                                          PlacedGrid& filled, bool takesNearest)
    : items(all), sides(allowed), placed(filled), order(waiting.size()), positions(all.size()) {
  if (waiting.empty()) return;
  for (std::size_t i = 0; i < waiting.size(); i++) order[i].index = waiting[i];
  nodes.reserve(2 * waiting.size());
  build(0, static_cast<int>(waiting.size()), !takesNearest);
  if (sides.side != Side::both) nodes[0].offsets[sides.side == Side::positive ? 1 : 0] = infinity;
  for (int i = 0; i < std::ssize(order); i++) positions[order[i].index] = i;
}

[[gnu::always_inline]] inline OffsetTree::Key OffsetTree::Node::ownKey() const {
  return roundedForTies(std::bit_cast<Key>(lesser(offsets[0], offsets[1]))) | first;
}

void OffsetTree::build(int begin, int end, bool splitsBySize) {
  const std::span<SortKey> own(order.data() + begin, order.data() + end);
  const Item& one = items[own[0].index];
  bool mixesBaselines = false, mixesKinds = false, mixesShapes = false;
  Box range;
  for (SortKey& entry : own) {
    const Item& item = items[entry.index];
    mixesBaselines |= item.baseline != one.baseline;
    if (item.slabShape != one.slabShape) {
      mixesShapes = true;
      mixesKinds |= Proxy::kindOf(item) != Proxy::kindOf(one);
    }
    const Vec size = item.box().size();
    entry = {item.value, (size.x + size.y) / 4, entry.index};
    range.include(Vec(entry.key, entry.tie));
  }
  const int index = static_cast<int>(nodes.size());
  nodes.push_back({.begin = begin, .end = end});
  const Vec spread = range.size();
  if (mixesBaselines || mixesKinds || spread.x == 0 || (splitsBySize && spread.y > spread.x)) {
    for (SortKey& entry : own) {
      const Item& item = items[entry.index];
      const double size = std::exchange(entry.tie, item.value);
      entry.key = mixesBaselines ? item.baseline : (mixesKinds ? static_cast<double>(Proxy::kindOf(item)) : size);
    }
  }
  if (!std::is_sorted(own.begin(), own.end())) sortByKey(own);
  if (!mixesBaselines && !mixesShapes && spread == Vec(0)) {
    nodes[index].proxy = Proxy(one, sides);
  } else {
    const int middle = begin + splitNearMedian(own);
    build(begin, middle, splitsBySize);
    nodes[index].right = static_cast<int>(nodes.size());
    build(middle, end, splitsBySize);
  }
  refit(index);
}

/// Fits the node to the items that it has left.
[[gnu::noinline]] void OffsetTree::refit(int index) {
  Node& node = nodes[index];
  if (node.right == 0) {
    const bool isEmpty = node.begin == node.end;
    node.first = isEmpty ? maxVertices : order[node.begin].index;
    if (isEmpty) node.offsets = Vec(infinity);
    node.next = isEmpty ? noKey : node.ownKey();
    return;
  }
  Node &left = nodes[index + 1], &right = nodes[node.right];
  node.first = std::min(left.first, right.first);
  node.offsets = greater(node.offsets, lesser(left.offsets, right.offsets));
  node.next = std::max(node.ownKey(), std::min(left.next, right.next));
  node.proxy = (left.next != noKey ? left : right).proxy;
  if (right.next != noKey) node.proxy.include(right.proxy);
  const Box box = node.proxy.box();
  node.looseness = box.isEmpty() ? infinity : node.proxy.spread() / (box.size().x + placed.leastGap() + 1e-300);
  node.isTracked = node.looseness <= maxTracked;
  for (Node* child : {&left, &right}) {
    if (child->right == 0) continue;
    // A branch with the same proxy as its parent would only repeat the parent's searches. One that is already close
    // gains little on its parent, so every other level will do.
    const bool isClose = child->looseness > 0 && child->looseness < maxTracked / 16;
    const bool isSkipped = isClose && std::bit_width(static_cast<unsigned>(child->end - child->begin)) % 2 == 0;
    child->isTracked = child->looseness <= maxTracked && !isSkipped && child->proxy != node.proxy;
  }
}

/// Raises the node's offsets to the inherited ones, and then searches for its proxy's free place. The search may stop
/// early once it is farther out than `enough`.
[[gnu::noinline]] void OffsetTree::update(Node& node, Vec inherited, double enough, double margin) {
  for (int side = 0; side < 2; side++) {
    if (inherited[side] <= node.offsets[side]) continue;
    node.offsets[side] = inherited[side];
    node.foundAt[side] = -1;
  }
  if (!node.isTracked) return;
  const int nearer = node.offsets[1] < node.offsets[0] ? 1 : 0;
  for (const int side : {nearer, 1 - nearer}) {
    double& offset = node.offsets[side];
    if (offset > lesser(enough, node.offsets[1 - side] * (1 + 2 * tieShare) + margin) || offset == infinity ||
        node.foundAt[side] == placed.count())
      continue;
    Slab scratch;
    const Outline moving = node.proxy.outline(scratch);
    const int sign = 1 - 2 * side;
    const double rest = node.proxy.restHeight(sides), from = rest + sign * offset;
    double height = from;
    bool isFree = false;
    for (int step = 0; !isFree && offset <= enough; step++) {
      isFree = placed.advance(moving, node.proxy.spread(), height, sign, step);
      if (height != from) offset = greater(offset, sign * (height - rest));
    }
    if (isFree) node.foundAt[side] = placed.count();
  }
}

/// A best-first descent, which refreshes stale lower bounds on the way. Returns true once the node's `next` is an
/// item's exact key, or false once it exceeds the limit.
bool OffsetTree::settle(int index, Vec inherited, Key limit) {
  Node& node = nodes[index];
  if (!node.isTracked) {
    node.offsets = greater(node.offsets, inherited);
  } else {
    update(node, inherited, std::bit_cast<double>(limit & ~tieBits) * (1 + 10 * tieShare), 0);
  }
  if (node.right == 0) {
    node.next = node.ownKey();
    return node.next <= limit;
  }
  const Node &left = nodes[index + 1], &right = nodes[node.right];
  for (bool isExact = false;;) {
    node.offsets = greater(node.offsets, lesser(left.offsets, right.offsets));
    node.next = std::max(node.ownKey(), std::min(left.next, right.next));
    if (node.next > limit) return false;
    if (isExact) return true;
    const int child = right.next < left.next ? node.right : index + 1;
    const Key rival = std::min(limit, std::max(left.next, right.next));
    const Vec bounds = node.offsets + node.proxy.leadOver(nodes[child].proxy, node.offsets, sides);
    if (node.looseness <= maxLocal || nodes[child].looseness > maxLocal) {
      isExact = settle(child, bounds, rival);
      continue;
    }
    // Having come this far, settle the child whatever its rival, while its neighbours are cached.
    const Proxy& proxy = nodes[child].proxy;
    placed.focusOn({proxy.item.value + proxy.box().min.x, proxy.lastValue + proxy.box().max.x});
    settle(child, bounds, noLimit);
    placed.focusOn({});
    isExact = nodes[child].next <= rival;
  }
}

int OffsetTree::nearest() {
  settle(0, Vec(0), noLimit);
  return static_cast<int>(nodes[0].next & tieBits);
}

Vec OffsetTree::takeFrom(int index, Vec inherited, int position, double margin) {
  Node& node = nodes[index];
  update(node, inherited, infinity, node.right == 0 ? margin : 0);
  Vec offsets = node.offsets;
  if (node.right == 0) {
    node.begin++;
  } else {
    offsets = takeFrom(position < nodes[index + 1].end ? index + 1 : node.right, offsets, position, margin);
  }
  refit(index);
  return offsets;
}

}  // namespace hitmask
