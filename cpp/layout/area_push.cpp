#include "layout/area_push.hpp"

#include "2d/query/linear_depenetration.hpp"
#include "2d/query/search.hpp"
#include "2d/query/whole_convex.hpp"

namespace hitmask {
namespace {

/// The area that two shapes share, summed over pairs of their convex pieces.
class SharedArea final : public Search {
 public:
  using Search::Search;

  double area = 0;
  /// The sum of the parts of b's edges that lie within a. The seams between b's pieces cancel out.
  Vec edgesOfB{0};

 private:
  struct Corner {
    Vec point;
    bool endsEdgeOfB;
  };

  /// A node of one polygon's tree, and its AABB in the first polygon's own coordinates.
  struct Branch {
    TreeNode node;
    Box box;
  };

  /// Every overlapping pair is wanted, in any order, so two polygons need only the plainest descent.
  void searchLeaves(const ShapePair& pair) override {
    if (pair.a.family != ShapeView::Family::polygon || pair.b.family != ShapeView::Family::polygon)
      return descend(pair);
    const Linear inverse = glm::inverse(pair.a.linear);
    linearOfB = inverse * pair.b.linear;
    shiftOfB = inverse * (pair.b.shift - pair.a.shift);
    descendBoxes(pair, branchOf(pair, 0, pair.a.root()), branchOf(pair, 1, pair.b.root()));
  }

  [[gnu::always_inline]] Branch branchOf(const ShapePair& pair, int side, TreeNode node) const {
    const Box box = pair.view(side).polygon->tree.boxOf(node);
    return {node, side == 0 ? box : box.mapped(linearOfB).shifted(shiftOfB)};
  }

  void descendBoxes(const ShapePair& pair, const Branch& a, const Branch& b) {
    if (a.node.isLeaf() && b.node.isLeaf()) {
      Convex scratchA, scratchB;
      return visit(pair, {pair.a.piece(a.node, scratchA), a.node}, {pair.b.piece(b.node, scratchB), b.node});
    }
    // Trapezoids are long and low, so it is their heights that tell them apart.
    const bool splitsA = b.node.isLeaf() || (!a.node.isLeaf() && a.box.size().y >= b.box.size().y);
    const Branch &split = splitsA ? a : b, &other = splitsA ? b : a;
#pragma clang loop unroll(full)
    for (const TreeNode node : {split.node.left(), split.node.right()}) {
      const Branch branch = branchOf(pair, splitsA ? 0 : 1, node);
      const Box shared = branch.box & other.box;
      if (!simd::any(simd::as<simd::U32x4>(lanes(shared.min) >= lanes(shared.max))))
        descendBoxes(pair, splitsA ? branch : a, splitsA ? b : branch);
    }
  }

  void visit(const ShapePair&, const Piece& ofA, const Piece& ofB) override {
    const Convex &a = ofA.shape, &b = ofB.shape;
    ring.clear();
    ring.reserve(b.count);
    for (const Vec point : b.points()) ring.pushUnchecked({point, true});
    Vec from = a.points().back();
    for (const Vec to : a.points()) {
      if (to != from) clip(from, to - from);
      if (ring.empty()) return;
      from = to;
    }
    Vec last = ring.back().point;
    for (const Corner& corner : ring) {
      area += cross(last - ring[0].point, corner.point - ring[0].point) / 2;
      if (corner.endsEdgeOfB) edgesOfB += corner.point - last;
      last = corner.point;
    }
  }

  /// One step of Sutherland and Hodgman's algorithm.
  void clip(Vec start, Vec along) {
    clipped.clear();
    clipped.reserve(2 * ring.size());
    Vec last = ring.back().point;
    double lastDepth = cross(along, last - start);
    for (const Corner& corner : ring) {
      const double depth = cross(along, corner.point - start);
      if ((depth > 0) != (lastDepth > 0)) {
        const Vec crossing = last + (corner.point - last) * (lastDepth / (lastDepth - depth));
        clipped.pushUnchecked({crossing, lastDepth > 0 && corner.endsEdgeOfB});
      }
      if (depth > 0) clipped.pushUnchecked(corner);
      last = corner.point;
      lastDepth = depth;
    }
    ring.swap(clipped);
  }

  /// From the second polygon's own coordinates to the first's.
  Linear linearOfB;
  Vec shiftOfB;
  Vector<Corner> ring, clipped;
};

}  // namespace

int polygonPieceCount(const PlacedShape& shape) {
  int pieces = 0;
  bool isPolygonal = true;
  forEachLeaf(shape, Vec(0), [&](const ShapeView& view) {
    const bool isConvex = view.family == ShapeView::Family::convex && !view.isThin() && !view.whole.rounding.isRound();
    isPolygonal &= isConvex || view.family == ShapeView::Family::polygon;
    pieces += WholeConvex::fits(view) ? 1 : view.root().end;
  });
  return isPolygonal ? pieces : 0;
}

Vec areaPush(const PlacedShape& a, const PlacedShape& b, Vec between) {
  SharedArea shared(a.placement.anchor);
  shared.run(a, b);
  if (!(shared.area > 0)) return Vec(0);
  const double slope = glm::length(shared.edgesOfB), size = std::sqrt(shared.area);
  if (slope > size / 4) {
    // The area shrinks in proportion to the depth between flat sides, and to its square at a corner.
    return perpendicular(shared.edgesOfB) / slope * lesser(1.5 * shared.area / slope, size);
  }
  // One shape holds the other, or they cross, so that no small move helps.
  LinearDepenetration push{safeUnit(between)};
  push.advance(a, b, infinity);
  return push.direction * push.distance;
}

}  // namespace hitmask
