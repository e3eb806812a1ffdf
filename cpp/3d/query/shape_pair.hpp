#pragma once

#include "3d/shape/shape_view.hpp"
#include "shared/tree_search.hpp"

namespace hitmask::dim3 {

/// Projections on three axes, as a box's centre and half-extents. The fourth lanes are 0.
struct Projection {
  std::array<simd::F64x2, 2> middle;
  std::array<simd::F64x2, 2> half;

  Vec size() const { return 2.0 * Vec(half[0][0], half[0][1], half[1][0]); }
};

/// A BVH node of one shape, projected on the three axes of each shape of the pair. Spherical roundings are left out.
struct Part {
  TreeNode node;
  std::array<Projection, 2> projections;
};

/// Two non-empty shapes, with cheap separating-axis bounds between their BVH nodes for the tree search.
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

  /// Not for a convex shape, which has no BVH.
  [[gnu::always_inline]] Part partOf(int side, TreeNode node) const {
    const Box& box = view(side).boxOf(node);
    const Vec middle = box.min + box.max, half = box.max - box.min;
    const auto inFrame = [&](int frame) __attribute__((always_inline)) {
      const auto& [x, y, z, shift] = projections[side][frame];
      Projection projection;
#pragma unroll
      for (int i = 0; i < 2; i++) {
        projection.middle[i] =
            (x.middle[i] * middle.x + y.middle[i] * middle.y) + (z.middle[i] * middle.z + shift.middle[i]);
        projection.half[i] = x.half[i] * half.x + y.half[i] * half.y + z.half[i] * half.z;
      }
      return projection;
    };
    // Not a loop, which would keep the part in memory, to be cleared and copied by slow calls into the engine.
    return {node, {inFrame(0), frames == 2 ? inFrame(1) : Projection{}}};
  }

  /// The widest gap between the parts on any of the axes, less the margin: a lower bound on their distance. The more
  /// negative it is, the likelier an overlap.
  [[gnu::always_inline]] double gap(const Part& ofA, const Part& ofB) const {
    auto [xy, z] = gapsOf(ofA.projections[0], ofB.projections[0]);
    if (frames == 2) {
      const auto [otherXy, otherZ] = gapsOf(ofA.projections[1], ofB.projections[1]);
      xy = simd::greater(xy, otherXy);
      z = simd::greater(z, otherZ);
    }
    return greater(simd::greater(xy, z)[0], xy[1]) - margin;
  }

  /// gap() for parts that may touch, and infinity for the rest.
  double clearance(const Part& ofA, const Part& ofB) const {
    const double widest = gap(ofA, ofB);
    return widest > 0 ? infinity : widest;
  }

  /// A tighter lower bound on the distance than gap(), and slower.
  double distance(const Part& ofA, const Part& ofB) const;

  /// A lower bound, from 0 on, on the parts' time of impact as b translates by `motion`. Infinite if they never touch.
  double entryTime(const Part& ofA, const Part& ofB, Vec motion) const;

  /// Whether both parts are flat across one of the axes, and `motion` is parallel to them. Roundings are ignored.
  bool stayParallel(const Part& ofA, const Part& ofB, Vec motion) const;

 private:
  static std::array<simd::F64x2, 2> gapsOf(const Projection& first, const Projection& second) {
    const auto of = [&](int i) {
      return simd::magnitudes(second.middle[i] - first.middle[i]) - (first.half[i] + second.half[i]);
    };
    return {of(0), of(1)};
  }

  /// How many sets of axes are used: 1 if the second would add nothing. Each column of `axes` is a unit axis.
  int frames;
  std::array<Linear, 2> axes;
  /// Whether each set of axes is orthogonal.
  std::array<bool, 2> isOrthogonal;
  /// Indexed by shape, then by set of axes: the projections of half of each local unit vector, and of the local origin.
  std::array<std::array<std::array<Projection, 4>, 2>, 2> projections;
  /// Both spherical radii, plus slack for rounding error and the tolerance.
  double margin;
};

using Search = PairTraversal<ShapePair>;
using Piece = Search::Piece;

}  // namespace hitmask::dim3
