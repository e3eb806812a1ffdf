#include "3d/fit/envelope.hpp"

#include "shared/planar/envelope.hpp"
#include "3d/fit/rounding_hull.hpp"

namespace hitmask::space {

[[gnu::noinline]] Envelope envelopeOf(std::span<const Vec> points, double radius) {
  return {wrap(points).vertices, points.empty() ? 0 : radius};
}

Vector<Vec> verticesOf(const Figure& figure) {
  if (figure.isConvex()) return figure.whole.points();
  const Mesh& mesh = *figure.mesh;
  Vector<bool> isTaken(mesh.vertices.size());
  Vector<Vec> points;
  for (const Triangle& corners : mesh.triangles) {
    for (const int corner : corners) {
      if (!std::exchange(isTaken[corner], true)) points.push_back(figure.shift + figure.linear * mesh.vertices[corner]);
    }
  }
  return points;
}

Envelope envelopeOf(const PlacedShape& shape) {
  double radius = infinity;
  forEachLeaf(shape, Vec(0), [&](const Figure& figure) { radius = lesser(radius, figure.whole.pen.radius); });
  Vector<Vec> points;
  std::size_t room = 1 << 16;
  forEachLeaf(shape, Vec(0), [&](const Figure& figure) {
    // Many round children would otherwise pile up their points.
    if (points.size() > room) {
      points = wrap(points).vertices;
      room += 2 * points.size();
    }
    const Pen& pen = figure.whole.pen;
    const Linear excess = pen.isOval ? pen.oval : Linear(excessOf(pen.radius, radius));
    (excess == Linear(0) ? PenTip::coarse() : PenTip::fine()).trace(verticesOf(figure), excess, points);
  });
  return envelopeOf(points, radius);
}

Envelope joined(const Envelope& a, const Envelope& b) {
  if (a.hull.empty() || b.hull.empty()) return a.hull.empty() ? b : a;
  const double radius = lesser(a.radius, b.radius);
  Vector<Vec> points;
  for (const Envelope* part : {&a, &b})
    PenTip::coarse().trace(part->hull, Linear(excessOf(part->radius, radius)), points);
  return envelopeOf(points, radius);
}

}  // namespace hitmask::space
