#include "3d/narrowphase/shared_edges.hpp"

#include "3d/geometry/faces.hpp"

namespace hitmask::dim3 {
namespace {

/// The planes of a polyhedron, searched for one that a point is outside of.
class Walls {
 public:
  explicit Walls(const Convex& shape) : planes(planesOf(shape)), centre(shape.centre()) {
    // The poles of a thin one differ too much in length to be compared.
    const double leastDistance = 1e-4 * largest(shape.box().size());
    Vector<Vec> points;
    for (const Plane& plane : planes) {
      const double distance = -plane.heightOf(centre);
      if (!(distance > leastDistance)) return;
      points.push_back(plane.normal / distance);
    }
    poles = Hull(points);
  }

  /// Moves a segment's end in, until it is no farther outside than rounding. False if the whole segment is outside.
  bool trim(Vec& end, Vec other, double rounding) const {
    for (std::size_t cuts = 0; cuts <= planes.size(); cuts++) {
      const Plane plane = planeFacing(end);
      const double height = plane.heightOf(end), otherHeight = plane.heightOf(other);
      if (height <= rounding) break;
      if (otherHeight > rounding) return false;
      const double depth = lesser(0, otherHeight);
      end = other + (end - other) * (depth / (depth - height));
    }
    return true;
  }

 private:
  /// If the point is outside any plane, it is outside this one.
  Plane planeFacing(Vec point) const {
    if (!poles.isSolid())
      return *std::ranges::max_element(planes, {}, [&](const Plane& plane) { return plane.heightOf(point); });
    const Vec pole = poles.vertices[poles.farthest(point - centre)];
    const double distance = 1 / glm::length(pole);
    return {pole * distance, dot(pole * distance, centre) + distance};
  }

  Vector<Plane> planes;
  Vec centre;
  /// Each plane's normal, over its distance from the centre. The farthest of them along a ray from there is the plane
  /// by which that ray leaves.
  Hull poles;
};

void addEndsWithin(const Convex& shape, const Walls& walls, double rounding, Vector<Vec>& found) {
  for (const Hull::Edge& edge : shape.hull->edges) {
    Vec from = shape.corner(edge.ends[0]), to = shape.corner(edge.ends[1]);
    if (!walls.trim(from, to, rounding) || !walls.trim(to, from, rounding)) continue;
    found.push_back(from);
    found.push_back(to);
  }
}

}  // namespace

Vector<Vec> sharedEdgeEnds(const Convex& a, const Convex& b) {
  const double rounding = 16 * epsilon * greater(reachOf(a.box()), reachOf(b.box()));
  Vector<Vec> found;
  addEndsWithin(a, Walls(b), rounding, found);
  addEndsWithin(b, Walls(a), rounding, found);
  return found;
}

}  // namespace hitmask::dim3
