#pragma once

#include "2d/shape/shape_view.hpp"

namespace hitmask {

/// A node of a view, with its projections on the two axes of each view of a pair. Circular roundings are left out.
struct Part {
  ShapeView::Node node;
  std::array<Box, 2> projections;
};

/// Two views that are not empty, and cheap bounds on how their parts lie.
///
/// Comparing boxes along both views' own axes is the separating axis test of the turned boxes.
class ShapePair {
 public:
  using Side = ShapeView;
  using SidePart = Part;

  ShapePair(const ShapeView& first, const ShapeView& second);

  const ShapeView& a;
  const ShapeView& b;
  double tolerance;

  const ShapeView& view(int side) const { return side == 0 ? a : b; }
  Part rootOf(int side) const;

  /// Not for a convex view.
  Part partOf(int side, ShapeView::Node node) const {
    const Box box = view(side).boxOf(node);
    Part part{node};
    for (int frame = 0; frame < frames; frame++) {
      const Projection& onto = projections[side][frame];
      const Box projection = box.mapped(onto.linear);
      part.projections[frame] = {toVec(lanes(projection.min) + lanes(onto.shift) - lanes(onto.ovalReach)),
                                 toVec(lanes(projection.max) + lanes(onto.shift) + lanes(onto.ovalReach))};
    }
    return part;
  }

  /// Whether a thin view can slip between the other's pieces.
  bool hasSeams() const { return (a.isThin() && b.hasSeams()) || (b.isThin() && a.hasSeams()); }

  /// At most the distance between the parts. The more negative, the likelier that they overlap.
  double distance(const Part& ofA, const Part& ofB) const {
    double most = -infinity;
    for (int frame = 0; frame < frames; frame++) {
      const Box &first = ofA.projections[frame], &second = ofB.projections[frame];
      const Vec gaps = toVec(simd::greater(lanes(second.min) - lanes(first.max), lanes(first.min) - lanes(second.max)));
      const double widest = greater(gaps.x, gaps.y);
      most = greater(most, isSquare[frame] ? lesser(widest, 0) + glm::length(greater(gaps, Vec(0))) : widest);
    }
    return most - radii;
  }

  /// The same less a margin, for parts that may touch. Infinite for others.
  double clearance(const Part& ofA, const Part& ofB) const {
    const double gap = distance(ofA, ofB) - slack;
    return gap > 0 ? infinity : gap;
  }

  /// Holds the times at which the parts may touch while b moves in a straight line.
  Interval sweptSat(const Part& ofA, const Part& ofB, Vec motion) const;

 private:
  /// Only the first is used if the second would add nothing. Each row is a unit axis.
  int frames;
  std::array<Linear, 2> axes;
  std::array<bool, 2> isSquare;
  /// By side and then frame: from a view's data to its projections.
  struct Projection {
    Linear linear;
    Vec shift;
    Vec ovalReach;
  };
  std::array<std::array<Projection, 2>, 2> projections;
  double radii;
  double slack;
};

}  // namespace hitmask
