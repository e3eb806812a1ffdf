#pragma once

#include "2d/geometry/convex.hpp"

/// The separating axis theorem, on the points of convex shapes. Roundings are left out.
namespace hitmask {

struct AxisGap {
  /// Negative where the projections overlap. Minus infinity if neither shape has an edge.
  double gap = -infinity;
  /// A unit vector from a to b.
  Vec axis{1, 0};
};

/// The widest gap across any edge of either shape, with b moved by the shift.
AxisGap widestGap(const Convex& a, const Convex& b, Vec shift);

/// Whether an edge of either shape parts them, or nearly: by somewhere from 0.7 tolerances to one.
bool hasPartingEdge(std::span<const Vec> a, std::span<const Vec> b, double tolerance);

/// Calls visit(start, outward) for each edge that has a length. `outward` is as long as the edge.
template <class Visit>
void forEachEdge(std::span<const Vec> points, Visit visit) {
  Vec start = points.back();
  for (const Vec end : points) {
    const Vec outward = perpendicular(start - end);
    if (glm::dot(outward, outward) > 0) visit(start, outward);
    start = end;
  }
}

/// Unit vectors from a to b across each edge of two shapes of at most maxCorners, with room for a few more.
struct Axes {
  std::array<Vec, 2 * Convex::maxCorners + 4> list;
  int count = 0;

  void add(Vec axis) { list[count++] = axis; }
  void addEdgesOf(const Convex& a, const Convex& b);
  std::span<const Vec> all() const { return {list.data(), std::size_t(count)}; }
};

}  // namespace hitmask
