#include "layout/offset_tree.hpp"

#include <bit>

namespace hitmask {

OffsetTree::OffsetTree(std::span<const Item> all, std::span<const int> waiting, const Sides& allowed,
                       PlacedGrid& filled)
    : items(all), sides(allowed), placed(filled), order(waiting.size()), positions(all.size()) {
  if (waiting.empty()) return;
  for (std::size_t i = 0; i < waiting.size(); i++) order[i].index = waiting[i];
  nodes.reserve(2 * waiting.size());
  build(0, static_cast<int>(waiting.size()), 4 * maxVertices);
  if (sides.side != Side::both) nodes[0].offsets[sides.side == Side::positive ? 1 : 0] = infinity;
  for (int i = 0; i < std::ssize(order); i++) positions[order[i].index] = i;
}

void OffsetTree::build(int begin, int end, int trackedAbove) {
  const std::span<SortKey> own(order.data() + begin, order.data() + end);
  Item proxy = items[own[0].index];
  const SlabShape* const firstProfile = proxy.slabShape;
  bool mixesBaselines = false, mixesShapes = false;
  Box sizes;
  for (const SortKey& entry : own) {
    const Item& item = items[entry.index];
    mixesBaselines |= item.baseline != proxy.baseline;
    mixesShapes |= item.slabShape != firstProfile;
    sizes.include(Vec(item.value, item.radius));
  }
  proxy.value = sizes.min.x;
  proxy.radius = sizes.min.y;
  const Vec spread = sizes.size();
  const bool isMixed = mixesBaselines || mixesShapes, isLeaf = !isMixed && spread == Vec(0);
  const int count = end - begin, index = static_cast<int>(nodes.size());
  const double width = proxy.box().size().x + sides.gap;
  const bool isTracked = isLeaf || (!isMixed && count > 2 && 3 * count <= trackedAbove && spread.x < width / 4);
  nodes.push_back({begin, end, 0, isTracked, proxy, spread.x});

  for (SortKey& entry : own) {
    const Item& item = items[entry.index];
    entry.tie = item.value;
    if (isMixed) {
      entry.key =
          mixesBaselines ? item.baseline : static_cast<double>(reinterpret_cast<std::uintptr_t>(item.slabShape));
    } else {
      entry.key = spread.y > spread.x ? item.radius : item.value;
    }
  }
  if (isLeaf) {
    sortByKey(own);
    nodes[index].first = own[0].index;
    nodes[index].next = {0, 0, own[0].index};
    return;
  }
  selectByKey(own, count / 2);
  build(begin, begin + count / 2, isTracked ? count : trackedAbove);
  const int right = nodes[index].right = static_cast<int>(nodes.size());
  build(begin + count / 2, end, isTracked ? count : trackedAbove);
  nodes[index].next = std::min(nodes[index + 1].next, nodes[right].next);
  nodes[index].first = nodes[index].next.index;
}

[[gnu::noinline]] void OffsetTree::update(Node& node, Vec inherited, double margin) {
  for (int side = 0; side < 2; side++) {
    if (inherited[side] <= node.offsets[side]) continue;
    node.offsets[side] = inherited[side];
    node.foundAt[side] = -1;
  }
  if (!node.isTracked) return;
  const double rest = sides.restHeightOf(node.proxy);
  const int nearer = node.offsets[1] < node.offsets[0] ? 1 : 0;
  for (const int side : {nearer, 1 - nearer}) {
    double& offset = node.offsets[side];
    if (offset > node.offsets[1 - side] * (1 + 2 * tieShare) + margin || offset == infinity ||
        node.foundAt[side] == placed.count())
      continue;
    const int sign = 1 - 2 * side;
    const double from = rest + sign * offset, to = placed.firstFree(node.proxy, from, sign, node.spread);
    if (to != from) offset = greater(offset, sign * (to - rest));
    node.foundAt[side] = placed.count();
  }
}

Vec OffsetTree::offsetsOf(int item, double margin) {
  Vec offsets(0);
  for (int index = 0;;) {
    Node& node = nodes[index];
    update(node, offsets, node.right == 0 ? margin : 0);
    offsets = node.offsets;
    if (node.right == 0) return offsets;
    index = positions[item] < nodes[node.right].begin ? index + 1 : node.right;
  }
}

/// A best-first descent, which refreshes stale lower bounds on the way. Removes and returns an item, or returns -1 once
/// the node's bound exceeds the limit.
int OffsetTree::step(int index, Vec inherited, const SortKey& limit, Vec& offsets) {
  Node& node = nodes[index];
  update(node, inherited, 0);
  const auto least =
      std::bit_cast<double>(roundedForTies(std::bit_cast<std::uint64_t>(lesser(node.offsets[0], node.offsets[1]))));
  if (node.right == 0) {
    node.next.key = least;
    if (limit < node.next) return -1;
    offsets = node.offsets;
    const int taken = order[node.begin++].index;
    node.first = node.begin < node.end ? order[node.begin].index : maxVertices;
    node.next = {node.begin < node.end ? least : infinity, 0, node.first};
    return taken;
  }
  const SortKey &left = nodes[index + 1].next, &right = nodes[node.right].next;
  for (int taken = -1;;) {
    const bool goesRight = right < left;
    node.first = std::min(nodes[index + 1].first, nodes[node.right].first);
    node.next = std::max(SortKey{least, 0, node.first}, goesRight ? right : left);
    if (taken >= 0 || limit < node.next || node.next.key == infinity) return taken;
    const SortKey rival = std::min(limit, goesRight ? left : right);
    taken = step(goesRight ? node.right : index + 1, node.offsets, rival, offsets);
  }
}

int OffsetTree::takeNearest(Vec& offsets) {
  return nodes.empty() ? -1 : step(0, Vec(0), {infinity}, offsets);
}

}  // namespace hitmask
