#include "3d/query/shape_pair.hpp"

namespace hitmask::dim3 {
namespace {

/// The face normals of the shape's transformed local AABBs. Without a hull or a BVH, a basis about one of its edges.
Linear axesOf(const ShapeView& view) {
  const Convex& whole = view.whole;
  if (view.isConvex() && whole.hull == nullptr)
    return basisAbout(safeUnit(whole.corners[whole.count - 1] - whole.corners[0]));
  const Linear normals = cofactors(view.isConvex() ? whole.linear : view.linear);
  return {safeUnit(normals[0]), safeUnit(normals[1]), safeUnit(normals[2])};
}

Projection projectionFrom(Vec middle, Vec half) {
  using simd::F64x2;
  return {{F64x2{middle.x, middle.y}, F64x2{middle.z, 0}}, {F64x2{half.x, half.y}, F64x2{half.z, 0}}};
}

}  // namespace

ShapePair::ShapePair(const ShapeView& first, const ShapeView& second)
    : a(first), b(second), tolerance(touchTolerance(first, second)), axes{axesOf(first), axesOf(second)} {
  margin = a.whole.rounding.radius + b.whole.rounding.radius + 4 * tolerance +
           2 * coordinateTolerance * greater(a.reach, b.reach);
  // A compound's boxes must allow for the tolerance of any child, an ellipsoid's too.
  if (a.isCompound() || b.isCompound()) margin += 1e-6 * (largest(a.box().size()) + largest(b.box().size()));
  // A point or a sphere has no axes of its own.
  if (a.whole.count == 1) axes[0] = axes[1];
  frames = b.whole.count == 1 || axes[0] == axes[1] ? 1 : 2;
  for (int frame = 0; frame < frames; frame++) {
    const Linear& own = axes[frame];
    isOrthogonal[frame] = largest(Vec(dot(own[0], own[1]), dot(own[1], own[2]), dot(own[2], own[0]))) <= 8 * epsilon;
    for (int side = 0; side < 2; side++) {
      for (int column = 0; column < 4 && !view(side).isConvex(); column++) {
        const Vec projection = (column < 3 ? view(side).linear[column] / 2.0 : view(side).shift) * own;
        projections[side][frame][column] = projectionFrom(projection, magnitudes(projection));
      }
    }
  }
}

Part ShapePair::rootOf(int side) const {
  const ShapeView& own = view(side);
  if (!own.isConvex()) return partOf(side, own.root());
  Part part{own.root()};
  for (int frame = 0; frame < frames; frame++) {
    Box box;
    for (int axis = 0; axis < 3; axis++) {
      const Interval projection = own.whole.along(axes[frame][axis]);
      box.min[axis] = projection.min + own.whole.rounding.radius;
      box.max[axis] = projection.max - own.whole.rounding.radius;
    }
    part.projections[frame] = projectionFrom(box.centre(), box.size() / 2.0);
  }
  return part;
}

double ShapePair::distance(const Part& ofA, const Part& ofB) const {
  double most = gap(ofA, ofB);
  for (int frame = 0; frame < frames; frame++) {
    const auto [xy, z] = gapsOf(ofA.projections[frame], ofB.projections[frame]);
    const double length = glm::length(greater(Vec(xy[0], xy[1], z[0]), Vec(0)));
    if (isOrthogonal[frame] && length > 0) most = greater(most, length - margin);
  }
  return most;
}

double ShapePair::entryTime(const Part& ofA, const Part& ofB, Vec motion) const {
  Interval times{0, infinity};
  for (int frame = 0; frame < frames; frame++) {
    const Projection &first = ofA.projections[frame], &second = ofB.projections[frame];
    const Vec rates = motion * axes[frame];
    // A rate of 0 is made tiny, so that the times along that axis are all or none.
    const auto timesAlong = [&](int half, simd::F64x2 rate) {
      const simd::F64x2 apart = first.middle[half] - second.middle[half];
      const simd::F64x2 room = first.half[half] + second.half[half] + margin;
      const simd::F64x2 inverse = 1 / (simd::magnitudes(rate) < 1e-290 ? simd::F64x2{1e-290, 1e-290} : rate);
      const simd::F64x2 one = (apart - room) * inverse, other = (apart + room) * inverse;
      return std::pair(simd::lesser(one, other), simd::greater(one, other));
    };
    const auto [enter, leave] = timesAlong(0, simd::F64x2{rates.x, rates.y});
    const auto [enterZ, leaveZ] = timesAlong(1, simd::F64x2{rates.z, rates.z});
    times = {greater(greater(times.min, enterZ[0]), greater(enter[0], enter[1])),
             lesser(lesser(times.max, leaveZ[0]), lesser(leave[0], leave[1]))};
  }
  return times.isEmpty() ? infinity : times.min;
}

bool ShapePair::stayParallel(const Part& ofA, const Part& ofB, Vec motion) const {
  for (int frame = 0; frame < frames; frame++) {
    const Vec widths = ofA.projections[frame].size() + ofB.projections[frame].size() + magnitudes(motion * axes[frame]);
    if (lesser(widths.x, lesser(widths.y, widths.z)) <= tolerance / 4) return true;
  }
  return false;
}

}  // namespace hitmask::dim3
