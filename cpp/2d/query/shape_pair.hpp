#pragma once

#include "2d/shape/shape_view.hpp"

namespace hitmask {

/// A node of a figure, with its shadows on the two axes of each figure of a pairing. Circular pens are left out.
struct Part {
  Figure::Node node;
  std::array<Box, 2> shadows;
};

/// Two figures that are not empty, and cheap bounds on how their parts lie.
///
/// Comparing boxes along both figures' own axes is the separating axis test of the turned boxes.
class Pairing {
 public:
  using Side = Figure;
  using SidePart = Part;

  Pairing(const Figure& first, const Figure& second);

  const Figure& a;
  const Figure& b;
  double tolerance;

  const Figure& figure(int side) const { return side == 0 ? a : b; }
  Part rootOf(int side) const;

  /// Not for a convex figure.
  Part partOf(int side, Figure::Node node) const {
    const Box box = figure(side).boxOf(node);
    Part part{node};
    for (int frame = 0; frame < frames; frame++) {
      const Projection& onto = projections[side][frame];
      const Box shadow = box.mapped(onto.linear);
      part.shadows[frame] = {toVec(lanes(shadow.min) + lanes(onto.shift) - lanes(onto.ovalReach)),
                             toVec(lanes(shadow.max) + lanes(onto.shift) + lanes(onto.ovalReach))};
    }
    return part;
  }

  /// Whether a thin figure can slip between the other's pieces.
  bool hasSeams() const { return (a.isThin() && b.hasSeams()) || (b.isThin() && a.hasSeams()); }

  /// At most the distance between the parts. The more negative, the likelier that they overlap.
  double distance(const Part& ofA, const Part& ofB) const {
    double most = -infinity;
    for (int frame = 0; frame < frames; frame++) {
      const Box &first = ofA.shadows[frame], &second = ofB.shadows[frame];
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
  Interval passage(const Part& ofA, const Part& ofB, Vec motion) const;

 private:
  /// Only the first is used if the second would add nothing. Each row is a unit axis.
  int frames;
  std::array<Linear, 2> axes;
  std::array<bool, 2> isSquare;
  /// By side and then frame: from a figure's data to its shadows.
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
