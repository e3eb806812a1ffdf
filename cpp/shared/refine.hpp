#pragma once

#include "base/budget.hpp"
#include "shared/volume_tree.hpp"

namespace hitmask {

/// One operand of refine(), in 2D or 3D: a bounding-volume hierarchy under a placement. With a null hierarchy it is a
/// plain placed shape, whose AABB serves as a one-node tree.
template <class Hierarchy>
struct PlacedHierarchy {
  using Placed = typename Hierarchy::Placed;
  using Node = typename Hierarchy::Node;

  [[gnu::noinline]] PlacedHierarchy(Hierarchy* hierarchy, const Placed& given)
      : shape(given), placement(given.placement) {
    if (hierarchy == nullptr) {
      const auto box = typename Node::ShapeView({shape.shape}, typename Placed::Point(0)).box();
      singleNode.volume = decltype(singleNode.volume)::upright(box);
      if (!box.isEmpty()) singleNode.envelope.hull.resize(1);
    } else {
      root = &hierarchy->root();
      shape = {hierarchy->source.shape, placement * hierarchy->source.placement};
    }
  }

  Placed shape;
  /// The placement of the nodes' bounding volumes.
  decltype(Placed::placement) placement;
  Node singleNode;
  const Node* root = &singleNode;
};

/// Whether the bounding volumes of some leaf under each of the two nodes may overlap. Descends the larger node first.
template <class Side, class Node>
bool leavesMayOverlap(const Side& a, const Side& b, std::array<const Node*, 2> nodes, Budget& budget) {
  using Placed = typename Side::Placed;
  if (nodes[0]->isEmpty() || nodes[1]->isEmpty() || !budget.spend()) return false;
  const int larger = largerIfOverlapping(Placed{nodes[0]->volume, a.placement}, Placed{nodes[1]->volume, b.placement});
  if (larger < 0) return false;
  const int side = nodes[larger]->children.empty() ? 1 - larger : larger;
  const Vector<Node>& children = nodes[side]->children;
  for (const Node& child : children) {
    nodes[side] = &child;
    if (leavesMayOverlap(a, b, nodes, budget)) return true;
  }
  return children.empty();
}

/// Whether two shapes overlap; not valid if the budget runs out. Descends their bounding volumes and, if two leaves may
/// overlap, runs the exact test. The order of tests is fixed, so a larger budget only continues the same sequence.
template <class Hierarchy>
bool refine(const PlacedHierarchy<Hierarchy>& a, const PlacedHierarchy<Hierarchy>& b, Budget& budget) {
  return leavesMayOverlap(a, b, std::array{a.root, b.root}, budget) && overlaps(a.shape, b.shape, &budget);
}

}  // namespace hitmask
