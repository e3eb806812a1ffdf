#pragma once

#include "shared/tree_search.hpp"
#include "3d/shape/shape_view.hpp"

namespace hitmask::space {

/// A box by its middle and half its size. The fourth lanes are 0.
struct Shadow {
  std::array<simd::F64x2, 2> middle;
  std::array<simd::F64x2, 2> half;

  Vec size() const { return 2.0 * Vec(half[0][0], half[0][1], half[1][0]); }
};

/// A node of a figure, with its shadows on the three axes of each figure of a pairing. Spherical pens are left out.
struct Part {
  TreeNode node;
  std::array<Shadow, 2> shadows;
};

/// Two figures that are not empty, and cheap bounds on how their parts lie.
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
  [[gnu::always_inline]] Part partOf(int side, TreeNode node) const {
    const Box& box = figure(side).boxOf(node);
    const Vec middle = box.min + box.max, half = box.max - box.min;
    Part part{node};
    for (int frame = 0; frame < frames; frame++) {
      const auto& [x, y, z, shift] = projections[side][frame];
#pragma unroll
      for (int i = 0; i < 2; i++) {
        part.shadows[frame].middle[i] =
            (x.middle[i] * middle.x + y.middle[i] * middle.y) + (z.middle[i] * middle.z + shift.middle[i]);
        part.shadows[frame].half[i] = x.half[i] * half.x + y.half[i] * half.y + z.half[i] * half.z;
      }
    }
    return part;
  }

  /// The widest gap between the parts along any axis, less a margin. At most their distance, and the more negative, the
  /// likelier that they overlap.
  [[gnu::always_inline]] double gap(const Part& ofA, const Part& ofB) const {
    double most = -infinity;
    for (int frame = 0; frame < frames; frame++) {
      const auto [xy, z] = gapsOf(ofA.shadows[frame], ofB.shadows[frame]);
      most = greater(most, greater(greater(xy[0], xy[1]), z[0]));
    }
    return most - margin;
  }

  /// The same for parts that may touch, and infinite for others.
  double clearance(const Part& ofA, const Part& ofB) const {
    const double widest = gap(ofA, ofB);
    return widest > 0 ? infinity : widest;
  }

  /// Nearer to their distance than gap(), and slower.
  double distance(const Part& ofA, const Part& ofB) const;

  /// The first time from 0 on at which the parts may touch, while b moves in a straight line. Infinite if never.
  double arrival(const Part& ofA, const Part& ofB, Vec motion) const;

 private:
  static std::array<simd::F64x2, 2> gapsOf(const Shadow& first, const Shadow& second) {
    const auto of = [&](int i) {
      return simd::magnitudes(second.middle[i] - first.middle[i]) - (first.half[i] + second.half[i]);
    };
    return {of(0), of(1)};
  }

  /// Only the first is used if the second would add nothing. Each column is a unit axis.
  int frames;
  std::array<Linear, 2> axes;
  std::array<bool, 2> isSquare;
  /// By side and then frame: the shadows of half a unit along each axis of a figure's data, and of its origin.
  std::array<std::array<std::array<Shadow, 4>, 2>, 2> projections;
  /// The radii, and room for rounding and the tolerance.
  double margin;
};

using Search = SearchOf<Pairing>;
using Piece = Search::Piece;

}  // namespace hitmask::space
