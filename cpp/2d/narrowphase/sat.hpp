#pragma once

#include "2d/geometry/convex.hpp"

/// The separating axis test (SAT) on the hulls of convex shapes. Any rounding is ignored.
namespace hitmask {

struct AxisGap {
  /// The separation along the axis: negative where the projections overlap. Minus infinity if neither shape has an
  /// edge.
  double gap = -infinity;
  /// A unit vector from a to b.
  Vec axis{1, 0};
};

/// The maximum separation over the edge normals of both shapes, with b moved by the shift.
AxisGap widestGap(const Convex& a, const Convex& b, Vec shift);

/// Whether an edge normal of either shape is a separating axis. Some penetration is allowed: between 0.7 and 1 times
/// the tolerance, depending on the edge's direction.
bool hasSeparatingEdge(std::span<const Vec> a, std::span<const Vec> b, double tolerance);

/// Calls visit(start, outward) for each edge of non-zero length. `outward` is the outward normal, as long as the edge.
template <class Visit>
void forEachEdge(std::span<const Vec> points, Visit visit) {
  Vec start = points.back();
  for (const Vec end : points) {
    const Vec outward = perpendicular(start - end);
    if (glm::dot(outward, outward) > 0) visit(start, outward);
    start = end;
  }
}

/// Candidate separating axes: the unit edge normals of two shapes of at most maxCorners, oriented from a to b, with
/// room for four more.
struct Axes {
  std::array<Vec, 2 * Convex::maxCorners + 4> list;
  int count = 0;

  void add(Vec axis) { list[count++] = axis; }
  void addEdgesOf(const Convex& a, const Convex& b);
  std::span<const Vec> all() const { return {list.data(), std::size_t(count)}; }
};

}  // namespace hitmask
