#include "layout/report_order.hpp"

#include <utility>

namespace hitmask {

void ReportOrder::add(Interval interval) {
  // It goes before its equals, unless it causes a rebuild.
  entries.push_back({interval, -count() - 1});
  root = insert(root, count() - 1);
  if (count() == 1) nodes[root].middle = interval.min;
}

/// Returns the node that now stands there.
int ReportOrder::insert(int node, int entry) {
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
  entries[entry].turn = count();
  Vector<int> members{entry};
  dismantle(node, members);
  return build(members);
}

void ReportOrder::dismantle(int node, Vector<int>& freed) {
  if (node < 0) return;
  for (int entry = nodes[node].first; entry >= 0; entry = entries[entry].next) freed.push_back(entry);
  for (const int child : nodes[node].children) dismantle(child, freed);
  spareNodes.push_back(node);
}

int ReportOrder::build(std::span<int> members) {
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

bool ReportOrder::comesBefore(int first, int second, double queryStart) const {
  const Entry &a = entries[first], &b = entries[second];
  for (const Node* node = &nodes[root];;) {
    const int place = placeOf(*node, a.span);
    if (place != placeOf(*node, b.span)) return place < placeOf(*node, b.span);
    if (place < 2) {
      node = &nodes[node->children[place]];
    } else if (queryStart > node->middle) {
      return SortKey{b.span.max, b.span.min, b.turn} < SortKey{a.span.max, a.span.min, a.turn};
    } else {
      return SortKey{a.span.min, a.span.max, a.turn} < SortKey{b.span.min, b.span.max, b.turn};
    }
  }
}

}  // namespace hitmask
