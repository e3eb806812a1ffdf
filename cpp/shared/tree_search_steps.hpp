#pragma once

#include "shared/tree_search.hpp"

namespace hitmask {

template <class Pairing>
[[gnu::noinline]] void SearchOf<Pairing>::run(const PlacedShape& a, const PlacedShape& b) {
  run(Figure(a, origin), Figure(b, origin));
}

template <class Pairing>
[[gnu::noinline]] void SearchOf<Pairing>::run(const Figure& a, const Figure& b) {
  if (a.isEmpty() || b.isEmpty()) return;
  const Pairing pairing(a, b);
  if (a.isCompound() || b.isCompound()) {
    descend(pairing);
  } else {
    searchLeaves(pairing);
  }
}

template <class Pairing>
[[gnu::noinline]] void SearchOf<Pairing>::descend(const Pairing& pairing) {
  const Part a = pairing.rootOf(0), b = pairing.rootOf(1);
  if (matters(bound(pairing, a, b))) descend(pairing, a, b);
}

template <class Pairing>
void SearchOf<Pairing>::descend(const Pairing& pairing, const Part& a, const Part& b) {
  // Compounds open first, so that each child meets the other figure whole, with a tolerance of their own.
  const bool opensA = (pairing.a.isCompound() || !pairing.b.isCompound()) && !pairing.a.isLeaf(a.node);
  const bool opensB = (pairing.b.isCompound() || !pairing.a.isCompound()) && !pairing.b.isLeaf(b.node);
  if (!opensA && !opensB) return meet(pairing, a.node, b.node);
  const int side = opensA && (!opensB || largest(a.shadows[0].size()) >= largest(b.shadows[0].size())) ? 0 : 1;

  std::array<Part, Figure::maxBranches> parts;
  std::array<double, Figure::maxBranches> bounds;
  std::array<int, Figure::maxBranches> order;
  int count = 0;
  pairing.figure(side).forEachBranch(side == 0 ? a.node : b.node, [&](TreeNode node) {
    const Part& part = parts[count] = pairing.partOf(side, node);
    const double value = bounds[count] = bound(pairing, side == 0 ? part : a, side == 0 ? b : part);
    if (value == infinity) return;
    int place = count;
    for (; place > 0 && bounds[order[place - 1]] > value; place--) order[place] = order[place - 1];
    order[place] = count++;
  });
  for (int i = 0; i < count && matters(bounds[order[i]]); i++) {
    const Part& part = parts[order[i]];
    descend(pairing, side == 0 ? part : a, side == 0 ? b : part);
  }
}

// Kept out of descend(), whose frames must stay small.
template <class Pairing>
[[gnu::noinline]] void SearchOf<Pairing>::meet(const Pairing& pairing, TreeNode a, TreeNode b) {
  const Figure &first = pairing.a, &second = pairing.b;
  if (first.isCompound() || second.isCompound()) {
    return run(first.isCompound() ? first.child(first.itemAt(a)) : first.placed,
               second.isCompound() ? second.child(second.itemAt(b)) : second.placed);
  }
  Convex scratchA, scratchB;
  visit(pairing, {first.piece(a, scratchA), a}, {second.piece(b, scratchB), b});
}

}  // namespace hitmask
