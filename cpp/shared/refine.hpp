#pragma once

#include "base/budget.hpp"
#include "shared/volume_tree.hpp"

namespace hitmask {

/// A hierarchy under a placement, or without one, a placed shape. In 2D or 3D.
template <class Hierarchy>
struct Refined {
  using Placed = typename Hierarchy::Placed;
  using Node = typename Hierarchy::Node;

  [[gnu::noinline]] Refined(Hierarchy* hierarchy, const Placed& given) : shape(given), placement(given.placement) {
    if (hierarchy == nullptr) {
      const auto box = typename Node::ShapeView({shape.shape}, typename Placed::Point(0)).box();
      only.volume = decltype(only.volume)::upright(box);
      if (!box.isEmpty()) only.envelope.hull.resize(1);
    } else {
      root = &hierarchy->root();
      shape = {hierarchy->source.shape, placement * hierarchy->source.placement};
    }
  }

  Placed shape;
  /// Of the nodes.
  decltype(Placed::placement) placement;
  Node only;
  const Node* root = &only;
};

/// Whether a leaf under each node may meet.
template <class Side, class Node>
bool reachesLeaves(const Side& a, const Side& b, std::array<const Node*, 2> nodes, Budget& budget) {
  using Placed = typename Side::Placed;
  if (nodes[0]->isEmpty() || nodes[1]->isEmpty() || !budget.spend()) return false;
  const int larger = largerIfNear(Placed{nodes[0]->volume, a.placement}, Placed{nodes[1]->volume, b.placement});
  if (larger < 0) return false;
  const int side = nodes[larger]->children.empty() ? 1 - larger : larger;
  const Vector<Node>& children = nodes[side]->children;
  for (const Node& child : children) {
    nodes[side] = &child;
    if (reachesLeaves(a, b, nodes, budget)) return true;
  }
  return children.empty();
}

/// Whether they overlap, unless the budget runs out. It descends their bounding shapes, and if two leaves meet, the
/// trees of their own pieces. The order of tests is fixed, so a larger budget only goes further.
template <class Hierarchy>
bool refine(const Refined<Hierarchy>& a, const Refined<Hierarchy>& b, Budget& budget) {
  return reachesLeaves(a, b, std::array{a.root, b.root}, budget) && overlaps(a.shape, b.shape, &budget);
}

}  // namespace hitmask
