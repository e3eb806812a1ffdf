#pragma once

#include "2d/shape/shape_view.hpp"

namespace hitmask {

/// A node of a view's tree, with its projections onto the SAT axes of a ShapePair: one Box for each view's two axes.
/// The projections include an elliptical rounding, but not a circular one.
struct Part {
  ShapeView::Node node;
  std::array<Box, 2> projections;
};

/// Two non-empty views, with cheap bounds on the distance and time of impact of their nodes, for pruning a traversal.
///
/// Each view contributes a frame of two axes. Comparing projections in both frames is the separating axis test of two
/// oriented boxes. In the methods, side 0 is a and side 1 is b.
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

  /// Projects a node. Not for the convex family, whose only node comes from rootOf().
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

  /// Whether one view is a point or line that can lie on a seam between the other's pieces: see 2d/query/seams.hpp.
  bool hasSeams() const { return (a.isThin() && b.hasSeams()) || (b.isThin() && a.hasSeams()); }

  /// A lower bound on the distance between the parts. The more negative it is, the likelier they are to overlap.
  double distance(const Part& ofA, const Part& ofB) const {
    double most = -infinity;
    for (int frame = 0; frame < frames; frame++) {
      const Box &first = ofA.projections[frame], &second = ofB.projections[frame];
      const Vec gaps = toVec(simd::greater(lanes(second.min) - lanes(first.max), lanes(first.min) - lanes(second.max)));
      const double widest = greater(gaps.x, gaps.y);
      most = greater(most, isOrthogonal[frame] ? lesser(widest, 0) + glm::length(greater(gaps, Vec(0))) : widest);
    }
    return most - radii;
  }

  /// distance() minus a safety margin if the parts may touch, and otherwise infinity.
  double clearance(const Part& ofA, const Part& ofB) const {
    const double gap = distance(ofA, ofB) - slack;
    return gap > 0 ? infinity : gap;
  }

  /// A conservative interval of the times at which the parts may touch, while b moves by `motion` per unit of time.
  Interval sweptSat(const Part& ofA, const Part& ofB, Vec motion) const;

 private:
  /// How many frames of axes are in use: 1 if the second would add nothing, otherwise 2.
  int frames;
  /// For each frame, its two unit axes as rows.
  std::array<Linear, 2> axes;
  std::array<bool, 2> isOrthogonal;
  /// The affine map from a view's local coordinates to a frame's axes. `projections` is indexed [side][frame].
  struct Projection {
    Linear linear;
    Vec shift;
    Vec ovalReach;
  };
  std::array<std::array<Projection, 2>, 2> projections;
  /// The sum of both views' circular radii.
  double radii;
  /// The margin that keeps the bounds conservative despite tolerances and round-off.
  double slack;
};

}  // namespace hitmask
