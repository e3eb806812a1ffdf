#include "broadphase/dynamic_bvh.hpp"

/// The searches of a DynamicBvhOf: for one probe, and for all pairs.
namespace hitmask {
namespace {

/// What an update costs for an item that has moved, and for one that is added or removed, in scans of an item.
constexpr std::size_t scansPerMove = 10, scansPerTurnover = 40;
/// A changed tree is rebuilt after this many AABB tests per item, which cost about ten times as much as a build.
constexpr std::int64_t testsPerBuild = 600;

bool boxesOverlap(const BoxOf<Vec3>& a, const BoxOf<Vec3>& b) {
  using simd::F64x2, simd::load;
  const auto apartAlong = [&](int axis) {
    return (load<F64x2>(&a.min[axis]) > load<F64x2>(&b.max[axis])) |
           (load<F64x2>(&a.max[axis]) < load<F64x2>(&b.min[axis]));
  };
  return !simd::any(simd::as<simd::U32x4>(apartAlong(0) | apartAlong(1)));
}

}  // namespace

template <class Point>
std::int64_t DynamicBvhOf<Point>::testsLeft() const {
  return isAsBuilt ? INT64_MAX : testsPerBuild * static_cast<std::int64_t>(buildSize()) - tests;
}

template <class Point>
[[gnu::noinline]] void DynamicBvhOf<Point>::search(ProbeOf<Point>& probe, Boxes boxes) {
  scanned += dirty.size();
  // If most items move between any two searches, an update serves only one search. Then scan for longer before the
  // next.
  hasPaidOff = hasPaidOff || isMostlyClean();
  const std::size_t updateCost = hasPaidOff
                                     ? scansPerMove * dirty.size() + scansPerTurnover * std::min(turnover, buildSize())
                                     : 2 * scansPerTurnover * dirty.size();
  if (scanned > updateCost || isUpdating || testsLeft() < 0) update(boxes);

  struct Pending {
    double bound;
    const Node* node;
  };
  const auto pendingOf = [&](const Node& node) {
    return Pending{probe.wants(node.filter) ? probe.bound(node.box) : infinity, &node};
  };
  std::array<Pending, maxDepth + 1> stack;
  int top = 0;
  if (!nodes.empty()) stack[top++] = pendingOf(nodes[0]);
  while (top > 0) {
    for (Pending next = stack[--top]; probe.isWithinCutoff(next.bound); tests += 2) {
      const int first = next.node->first;
      if (next.node->isLeaf()) {
        if ((flags[first] & isDirty) == 0) probe.visit(first);
        break;
      }
      // Descend into the nearer child, and leave the other for later.
      const std::array children{pendingOf(nodes[first]), pendingOf(nodes[first + 1])};
      const int nearer = static_cast<int>(children[1].bound < children[0].bound);
      next = children[nearer];
      stack[top] = children[1 - nearer];
      top += static_cast<int>(probe.isWithinCutoff(stack[top].bound));
    }
  }
  for (const int item : std::span(dirty)) {
    if (probe.isWithinCutoff(probe.bound(boxes[item])) && (flags[item] & isPresent) != 0 && probe.wants(filters[item]))
      probe.visit(item);
  }
}

template <class Point>
bool DynamicBvhOf<Point>::addPairs(Boxes boxes, PairBatch& batch) {
  // A walk that gives up is wasted, so rebuild first if this one might use up the remaining tests.
  if (testsLeft() < tests / 3) tests = INT64_MAX / 2;
  update(boxes);
  if (!nodes.empty()) pairWithin(nodes[0], batch);
  return testsLeft() >= 0;
}

template <class Point>
void DynamicBvhOf<Point>::pairWithin(const Node& node, PairBatch& batch) {
  if (node.isLeaf() || node.flags != pairFlags || !node.filter.accepts(node.filter)) return;
  const Node &low = nodes[node.first], &high = nodes[node.first + 1];
  pairWithin(low, batch);
  pairWithin(high, batch);
  if (boxesOverlap(low.box, high.box)) pairAcross(low, high, batch);
}

// The stack holds node pairs whose boxes meet. Each step splits both nodes, and pushes the child pairs branch-free.
template <class Point>
void DynamicBvhOf<Point>::pairAcross(const Node& a, const Node& b, PairBatch& batch) {
  // Each level leaves at most three pairs on the stack.
  std::array<std::array<const Node*, 2>, 3 * maxDepth + 2> stack;
  stack[0] = {&a, &b};
  const Node* all = nodes.data();
  const std::int64_t most = testsLeft();
  std::int64_t count = 0;
  for (int top = 1; top > 0 && count <= most; count += 4) {
    const auto [one, other] = stack[--top];
    if ((one->flags | other->flags) != pairFlags || !one->filter.accepts(other->filter)) continue;
    const int splitsOne = static_cast<int>(!one->isLeaf()), splitsOther = static_cast<int>(!other->isLeaf());
    if ((splitsOne | splitsOther) == 0) {
      batch.addIf(true, one->first, other->first);
      continue;
    }
    // A leaf stands in for its own first child.
    const Node *ofOne = splitsOne != 0 ? all + one->first : one,
               *ofOther = splitsOther != 0 ? all + other->first : other;
#pragma unroll
    for (int i = 0; i < 4; i++) {
      const Node *first = ofOne + (i / 2 & splitsOne), *second = ofOther + (i % 2 & splitsOther);
      const bool isNew = i / 2 <= splitsOne && i % 2 <= splitsOther;
      stack[top] = {first, second};
      top += static_cast<int>(isNew) & static_cast<int>(boxesOverlap(first->box, second->box));
    }
  }
  tests += count;
}

template <class Point>
void DynamicBvhOf<Point>::endFrame() {
  if (!nodes.empty()) clearChanges(nodes[0]);
}

template <class Point>
void DynamicBvhOf<Point>::clearChanges(Node& node) {
  if ((node.flags & isChanged) == 0) return;
  node.flags &= ~isChanged;
  if (node.isLeaf()) {
    flags[node.first] &= ~isChanged;
    return;
  }
  clearChanges(nodes[node.first]);
  clearChanges(nodes[node.first + 1]);
}

template std::int64_t DynamicBvhOf<Vec>::testsLeft() const;
template void DynamicBvhOf<Vec>::search(ProbeOf<Vec>&, Boxes);
template bool DynamicBvhOf<Vec>::addPairs(Boxes, PairBatch&);
template void DynamicBvhOf<Vec>::endFrame();
template std::int64_t DynamicBvhOf<Vec3>::testsLeft() const;
template void DynamicBvhOf<Vec3>::search(ProbeOf<Vec3>&, Boxes);
template bool DynamicBvhOf<Vec3>::addPairs(Boxes, PairBatch&);
template void DynamicBvhOf<Vec3>::endFrame();

}  // namespace hitmask
