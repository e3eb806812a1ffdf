#include "3d/narrowphase/shared_edges.hpp"

#include "3d/geometry/faces.hpp"

namespace hitmask::dim3 {
namespace {

/// The face planes of a polyhedron, with a fast search for one that a point is outside of.
class FacePlanes {
 public:
  explicit FacePlanes(const Convex& shape) : planes(planesOf(shape)), centre(shape.centre()) {
    // A thin polyhedron gets no dual hull, since the dual vertices would differ too much in length to compare.
    const double leastDistance = 1e-4 * largest(shape.box().size());
    Vector<Vec> points;
    for (const Plane& plane : planes) {
      const double distance = -plane.signedDistance(centre);
      if (!(distance > leastDistance)) return;
      points.push_back(plane.normal / distance);
    }
    dual = Hull(points);
  }

  /// Moves `end` towards `other` until it is at most `roundoff` outside. False if the whole segment is outside.
  bool trim(Vec& end, Vec other, double roundoff) const {
    for (std::size_t cuts = 0; cuts <= planes.size(); cuts++) {
      const Plane plane = planeFacing(end);
      const double height = plane.signedDistance(end), otherHeight = plane.signedDistance(other);
      if (height <= roundoff) break;
      if (otherHeight > roundoff) return false;
      const double depth = lesser(0, otherHeight);
      end = other + (end - other) * (depth / (depth - height));
    }
    return true;
  }

 private:
  /// If the point is outside any plane, it is outside this one.
  Plane planeFacing(Vec point) const {
    if (!dual.isSolid())
      return *std::ranges::max_element(planes, {}, [&](const Plane& plane) { return plane.signedDistance(point); });
    const Vec dualVertex = dual.vertices[dual.farthest(point - centre)];
    const double distance = 1 / glm::length(dualVertex);
    return {dualVertex * distance, dot(dualVertex * distance, centre) + distance};
  }

  Vector<Plane> planes;
  Vec centre;
  /// The polar dual: each plane's normal divided by its distance from `centre`. The dual's support point in a direction
  /// is the plane through which a ray from `centre` in that direction exits.
  Hull dual;
};

void addEndsWithin(const Convex& shape, const FacePlanes& facePlanes, double roundoff, Vector<Vec>& found) {
  for (const Hull::Edge& edge : shape.hull->edges) {
    Vec from = shape.corner(edge.ends[0]), to = shape.corner(edge.ends[1]);
    if (!facePlanes.trim(from, to, roundoff) || !facePlanes.trim(to, from, roundoff)) continue;
    found.push_back(from);
    found.push_back(to);
  }
}

}  // namespace

Vector<Vec> sharedEdgeEnds(const Convex& a, const Convex& b) {
  const double roundoff = 16 * epsilon * greater(reachOf(a.box()), reachOf(b.box()));
  Vector<Vec> found;
  addEndsWithin(a, FacePlanes(b), roundoff, found);
  addEndsWithin(b, FacePlanes(a), roundoff, found);
  return found;
}

}  // namespace hitmask::dim3
