#include "3d/geometry/faces.hpp"

#include "base/sort_key.hpp"

namespace hitmask::dim3 {
namespace {

/// Where an edge crosses a plane. Interpolating from the inner end gives both faces of the edge the identical point.
Vec crossing(Vec inner, double depth, Vec outer, double height) {
  return inner + (outer - inner) * (depth / (depth - height));
}

/// Sutherland-Hodgman clipping (1974). Calls keep(point, isOnPlane) for each vertex of the part inside the plane.
template <class Keep>
void clip(std::span<const Vec> ring, const Plane& plane, const Keep& keep) {
  Vec from = ring.back();
  double before = plane.signedDistance(from);
  for (const Vec to : ring) {
    const double after = plane.signedDistance(to);
    if (before < 0 && after > 0) keep(crossing(from, before, to, after), true);
    if (before > 0 && after < 0) keep(crossing(to, after, from, before), true);
    if (after <= 0) keep(to, after == 0);
    from = to;
    before = after;
  }
}

/// Adds the face that caps a cut: the points on the plane, sorted by angle and without duplicates.
void addCap(const Vector<Vec>& rim, Vec normal, Faces& faces) {
  const Vec middle = meanOf(rim);
  const Linear basis = basisAbout(normal);
  Vector<SortKey> order;
  for (const Vec point : rim) {
    const Vec own = (point - middle) * basis;
    const double share = own.x / (std::abs(own.x) + std::abs(own.y) + 1e-300);
    order.push_back({own.y < 0 ? share : 2 - share, own.x, static_cast<int>(order.size())});
  }
  sortByKey(order);
  for (std::size_t i = 0; i < order.size(); i++) {
    if (i == 0 || rim[order[i].index] != faces.points.back()) faces.points.push_back(rim[order[i].index]);
  }
  faces.close();
}

}  // namespace

[[gnu::noinline]] void Faces::close() {
  if (std::ssize(points) > begin(count())) closeRing();
}

[[gnu::noinline]] void Faces::add(std::span<const Vec> ring) {
  for (const Vec point : ring) points.push_back(point);
  close();
}

[[gnu::noinline]] void Faces::addClipped(std::span<const Vec> ring, const Plane& plane) {
  clip(ring, plane, [&](Vec point, bool) { points.push_back(point); });
  close();
}

void addFacesOf(const Convex& shape, Faces& faces) {
  const Vector<Vec> points = shape.points();
  if (!shape.isPolyhedron()) return faces.add(points);
  const int second = glm::determinant(shape.linear) < 0 ? 2 : 1;
  for (const auto& [corners, _] : shape.hull->triangles)
    faces.add({{points[corners[0]], points[corners[second]], points[corners[3 - second]]}});
}

Vector<Plane> planesOf(const Convex& shape) {
  // Normals are transformed by the cofactor matrix, since the inverse of a thin box's map would overflow.
  const double volume = glm::determinant(shape.linear);
  const Linear turn = cofactors(shape.linear) * (volume < 0 ? -1.0 : 1.0);
  Vector<Plane> planes = shape.hull->planes;
  for (auto& [normal, offset] : planes) {
    const Vec turned = turn * normal;
    normal = safeUnit(turned);
    offset = offset * (std::abs(volume) / (dot(turned, normal) + 1e-300)) + dot(normal, shape.shift);
  }
  return planes;
}

Faces clipped(const Faces& faces, const Plane& plane) {
  Faces inside;
  for (int face = 0; face < faces.count(); face++) inside.addClipped(faces[face], plane);
  return inside;
}

Faces clippedSolid(Faces faces, const Plane& plane) {
  if (projectionOf(faces.points, plane.normal).max <= plane.offset) return faces;
  Faces inside;
  Vector<Vec> rim;
  inside.points.reserve(faces.points.size() + 16);
  for (int face = 0; face < faces.count(); face++) {
    clip(faces[face], plane, [&](Vec point, bool isOnPlane) {
      inside.points.push_back(point);
      if (isOnPlane) rim.push_back(point);
    });
    inside.close();
  }
  if (!rim.empty()) addCap(rim, plane.normal, inside);
  return inside;
}

}  // namespace hitmask::dim3
