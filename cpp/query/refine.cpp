#include "query/refine.hpp"

#include "narrow/gjk.hpp"
#include "query/overlap.hpp"

namespace hitmask {
namespace {

using Node = Hierarchy::Node;

/// One of the two, ready to descend.
struct Side {
  explicit Side(const Refined& given) : shape(given.placed) {
    if (given.hierarchy == nullptr) {
      const Box box = Figure({shape.shape}, Vec(0)).box();
      only.volume = Shape::rect(box);
      if (!box.isEmpty()) only.envelope.hull.resize(1);
    } else {
      root = &given.hierarchy->root();
      shape = {given.hierarchy->source.shape, placement * given.hierarchy->source.placement};
    }
  }

  PlacedShape shape;
  /// Of the nodes.
  Placement placement = shape.placement;
  Node only;
  const Node* root = &only;
};

class Descent {
 public:
  Descent(const Side& first, const Side& second, Budget& given) : sides{&first, &second}, budget(given) {}

  /// Whether a leaf under each may meet.
  bool reachesLeaves(std::array<const Node*, 2> nodes) {
    if (nodes[0]->isEmpty() || nodes[1]->isEmpty() || !budget.spend()) return false;
    const int larger = largerIfNear(nodes);
    if (larger < 0) return false;
    const int side = nodes[larger]->children.empty() ? 1 - larger : larger;
    const Vector<Node>& children = nodes[side]->children;
    for (const Node& child : children) {
      nodes[side] = &child;
      if (reachesLeaves(nodes)) return true;
    }
    return children.empty();
  }

 private:
  /// Which bounding shape is the larger, or -1 if they are surely apart.
  [[gnu::noinline]] int largerIfNear(std::array<const Node*, 2> nodes) const {
    const PlacedShape first{nodes[0]->volume, sides[0]->placement}, second{nodes[1]->volume, sides[1]->placement};
    const Figure a(first, first.placement.anchor), b(second, first.placement.anchor);
    if (a.isEmpty() || b.isEmpty()) return -1;
    const double sizeA = largest(a.whole.box().size()), sizeB = largest(b.whole.box().size());
    const double near = a.whole.pen.radius + b.whole.pen.radius + 1e-7 * (sizeA + sizeB) + 1e-13 * (a.reach + b.reach);
    return closestOfCores(a.whole, b.whole, Vec(0), near).distance > near ? -1 : static_cast<int>(sizeB > sizeA);
  }

  std::array<const Side*, 2> sides;
  Budget& budget;
};

}  // namespace

bool refine(const Refined& a, const Refined& b, Budget& budget) {
  const Side first(a), second(b);
  return Descent(first, second, budget).reachesLeaves({first.root, second.root}) &&
         overlaps(first.shape, second.shape, &budget);
}

}  // namespace hitmask
