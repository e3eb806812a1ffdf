#include "3d/fit/envelope.hpp"

#include "3d/fit/rounding_hull.hpp"
#include "shared/planar/envelope.hpp"

namespace hitmask::dim3 {

[[gnu::noinline]] Envelope envelopeOf(std::span<const Vec> points, double radius) {
  return {quickhull(points).vertices, points.empty() ? 0 : radius};
}

Vector<Vec> verticesOf(const ShapeView& view) {
  if (view.isConvex()) return view.whole.points();
  const Mesh& mesh = *view.mesh;
  Vector<bool> isTaken(mesh.vertices.size());
  Vector<Vec> points;
  for (const Triangle& corners : mesh.triangles) {
    for (const int corner : corners) {
      if (!std::exchange(isTaken[corner], true)) points.push_back(view.shift + view.linear * mesh.vertices[corner]);
    }
  }
  return points;
}

Envelope envelopeOf(const PlacedShape& shape) {
  double radius = infinity;
  forEachLeaf(shape, Vec(0), [&](const ShapeView& view) { radius = lesser(radius, view.whole.rounding.radius); });
  Vector<Vec> points;
  std::size_t room = 1 << 16;
  forEachLeaf(shape, Vec(0), [&](const ShapeView& view) {
    // Reduce to the hull now and then, or many round children would pile up points.
    if (points.size() > room) {
      points = quickhull(points).vertices;
      room += 2 * points.size();
    }
    const Rounding& rounding = view.whole.rounding;
    const Linear excess = rounding.isEllipsoid ? rounding.ellipsoid : Linear(excessOf(rounding.radius, radius));
    (excess == Linear(0) ? RoundingHull::coarse() : RoundingHull::fine()).inflate(verticesOf(view), excess, points);
  });
  return envelopeOf(points, radius);
}

Envelope joined(const Envelope& a, const Envelope& b) {
  if (a.hull.empty() || b.hull.empty()) return a.hull.empty() ? b : a;
  const double radius = lesser(a.radius, b.radius);
  Vector<Vec> points;
  for (const Envelope* part : {&a, &b})
    RoundingHull::coarse().inflate(part->hull, Linear(excessOf(part->radius, radius)), points);
  return envelopeOf(points, radius);
}

}  // namespace hitmask::dim3
