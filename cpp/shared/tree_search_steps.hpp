#pragma once

#include "shared/tree_search.hpp"

namespace hitmask {

template <class ShapePair>
[[gnu::noinline]] void PairTraversal<ShapePair>::run(const PlacedShape& a, const PlacedShape& b) {
  run(ShapeView(a, origin), ShapeView(b, origin));
}

template <class ShapePair>
[[gnu::noinline]] void PairTraversal<ShapePair>::run(const ShapeView& a, const ShapeView& b) {
  if (a.isEmpty() || b.isEmpty()) return;
  const ShapePair pair(a, b);
  if (a.isCompound() || b.isCompound()) {
    searchCompounds(pair);
  } else {
    searchLeaves(pair);
  }
}

template <class ShapePair>
[[gnu::noinline]] void PairTraversal<ShapePair>::descend(const ShapePair& pair) {
  const Part a = pair.rootOf(0), b = pair.rootOf(1);
  if (isWithinCutoff(bound(pair, a, b))) descend(pair, a, b);
}

template <class ShapePair>
void PairTraversal<ShapePair>::descend(const ShapePair& pair, const Part& a, const Part& b) {
  // Compounds are descended first, so that each child is paired with the whole other shape, under that pair's
  // tolerance.
  const bool descendsA = pair.a.rank() >= pair.b.rank() && !pair.a.isLeaf(a.node);
  const bool descendsB = pair.b.rank() >= pair.a.rank() && !pair.b.isLeaf(b.node);
  if (!descendsA && !descendsB) return visitLeafPair(pair, a.node, b.node);
  const int side =
      descendsA && (!descendsB || largest(a.projections[0].size()) >= largest(b.projections[0].size())) ? 0 : 1;

  std::array<Part, ShapeView::maxBranches> parts;
  std::array<double, ShapeView::maxBranches> bounds;
  std::array<int, ShapeView::maxBranches> order;
  int count = 0;
  pair.view(side).forEachBranch(side == 0 ? a.node : b.node, [&](TreeNode node) {
    const Part& part = parts[count] = pair.partOf(side, node);
    const double value = bounds[count] = bound(pair, side == 0 ? part : a, side == 0 ? b : part);
    if (value == infinity) return;
    int place = count;
    for (; place > 0 && bounds[order[place - 1]] > value; place--) order[place] = order[place - 1];
    order[place] = count++;
  });
  for (int i = 0; i < count && isWithinCutoff(bounds[order[i]]); i++) {
    const Part& part = parts[order[i]];
    descend(pair, side == 0 ? part : a, side == 0 ? b : part);
  }
}

// Kept out of the recursive descend(), whose stack frames must stay small.
template <class ShapePair>
[[gnu::noinline]] void PairTraversal<ShapePair>::visitLeafPair(const ShapePair& pair, TreeNode a, TreeNode b) {
  const ShapeView &first = pair.a, &second = pair.b;
  if (first.isCompound() || second.isCompound()) {
    return run(first.rank() >= second.rank() ? first.child(first.itemAt(a)) : first.placed,
               second.rank() >= first.rank() ? second.child(second.itemAt(b)) : second.placed);
  }
  Convex scratchA, scratchB;
  visit(pair, {first.piece(a, scratchA), a}, {second.piece(b, scratchB), b});
}

}  // namespace hitmask
