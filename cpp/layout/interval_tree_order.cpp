#include "layout/interval_tree_order.hpp"

#include <utility>

namespace hitmask {

void IntervalTreeOrder::add(Interval interval) {
  // A new interval sorts before identical ones, unless inserting it causes a rebuild: see insert().
  entries.push_back({interval, -count() - 1});
  root = insert(root, count() - 1);
  if (count() == 1) nodes[root].middle = interval.min;
}

/// Inserts the entry under the node, and returns the subtree's root, which a rebuild may change.
int IntervalTreeOrder::insert(int node, int entry) {
  if (node < 0) return build({&entry, 1});
  const int place = placeOf(nodes[node], entries[entry].span);
  const auto [left, right] = nodes[node].children;
  nodes[node].count++;
  if (place == 2) {
    entries[entry].next = std::exchange(nodes[node].first, entry);
    return node;
  }
  const int child = nodes[node].children[place];
  if (child < 0 || 4 * (countOf(child) + 1) <= 3 * (countOf(left) + countOf(right) + 1)) {
    const int grown = insert(child, entry);
    nodes[node].children[place] = grown;
    return node;
  }
  entries[entry].tieBreak = count();
  Vector<int> members{entry};
  dismantle(node, members);
  return build(members);
}

void IntervalTreeOrder::dismantle(int node, Vector<int>& freed) {
  if (node < 0) return;
  for (int entry = nodes[node].first; entry >= 0; entry = entries[entry].next) freed.push_back(entry);
  for (const int child : nodes[node].children) dismantle(child, freed);
  spareNodes.push_back(node);
}

int IntervalTreeOrder::build(std::span<int> members) {
  if (members.empty()) return -1;
  const int size = static_cast<int>(members.size());
  Vector<SortKey> ends(2 * members.size());
  for (int i = 0; i < size; i++) {
    ends[i].key = entries[members[i]].span.min;
    ends[size + i].key = entries[members[i]].span.max;
  }
  selectByKey(ends, size);
  Node node{.middle = ends[size].key, .count = size};
  for (int place = 0; place < 2; place++) {
    const auto isThere = [&](int entry) { return placeOf(node, entries[entry].span) == place; };
    const std::size_t there = std::partition(members.begin(), members.end(), isThere) - members.begin();
    node.children[place] = build(members.first(there));
    members = members.subspan(there);
  }
  for (const int entry : members) entries[entry].next = std::exchange(node.first, entry);
  if (spareNodes.empty()) {
    nodes.push_back(node);
    return static_cast<int>(nodes.size()) - 1;
  }
  const int index = spareNodes.back();
  spareNodes.pop_back();
  nodes[index] = node;
  return index;
}

bool IntervalTreeOrder::comesBefore(int first, int second, double queryStart) const {
  const Entry &a = entries[first], &b = entries[second];
  for (const Node* node = &nodes[root];;) {
    const int place = placeOf(*node, a.span);
    if (place != placeOf(*node, b.span)) return place < placeOf(*node, b.span);
    if (place < 2) {
      node = &nodes[node->children[place]];
    } else if (queryStart > node->middle) {
      return SortKey{b.span.max, b.span.min, b.tieBreak} < SortKey{a.span.max, a.span.min, a.tieBreak};
    } else {
      return SortKey{a.span.min, a.span.max, a.tieBreak} < SortKey{b.span.min, b.span.max, b.tieBreak};
    }
  }
}

}  // namespace hitmask
