#include "2d/query/envelope.hpp"

#include "shared/planar/hull.hpp"
#include "2d/fit/rounding_hull.hpp"
#include "2d/mask/scan.hpp"
#include "2d/shape/shape_view.hpp"

namespace hitmask {
namespace {

/// The points whose hull is the figure's, less its pen.
Vector<Vec> coreOf(const Figure& figure) {
  const std::span<const Vec> whole = figure.whole.points();
  if (figure.family == Figure::Family::convex) return {whole.begin(), whole.end()};
  Vector<Vec> points;
  if (figure.polygon != nullptr) points = figure.polygon->hull;
  if (figure.polyline != nullptr) points = figure.polyline->points;
  if (figure.polygon != nullptr && points.empty()) {
    // The rings may have spikes with no inside, which the pieces leave out.
    for (const Trapezoid& piece : figure.polygon->pieces) {
      for (const Vec corner : piece.corners()) points.push_back(corner);
    }
  }
  if (figure.mask != nullptr) {
    const Span rows = figure.mask->summary().solid.y;
    for (int y = rows.begin; y < rows.end; y++) {
      const PixelRect row{rowEnds(*figure.mask, y), {y, y + 1}};
      for (int corner = 0; corner < 4 && !row.isEmpty(); corner++) {
        points.emplace_back(corner < 2 ? row.x.begin : row.x.end, y + (corner & 1));
      }
    }
  }
  // Before placing, which would round collinear points apart.
  points = convexHull(points);
  for (Vec& point : points) point = figure.shift + figure.linear * point;
  return points;
}

}  // namespace

Envelope joined(const Envelope& a, const Envelope& b) {
  if (a.hull.empty() || b.hull.empty()) return a.hull.empty() ? b : a;
  const double radius = lesser(a.radius, b.radius);
  const PenTip tip(PenTip::coarse);
  Vector<Vec> points;
  for (const Envelope* part : {&a, &b}) tip.trace(part->hull, Linear(excessOf(part->radius, radius)), points);
  return {convexHull(points), radius};
}

Envelope envelopeOf(const PlacedShape& shape) {
  double radius = infinity;
  forEachLeaf(shape, Vec(0), [&](const Figure& figure) { radius = lesser(radius, figure.whole.pen.radius); });
  Vector<Vec> points;
  const PenTip tip(PenTip::fine);
  std::size_t room = 1 << 16;
  forEachLeaf(shape, Vec(0), [&](const Figure& figure) {
    const Pen& pen = figure.whole.pen;
    tip.trace(convexHull(coreOf(figure)), pen.isOval ? pen.oval : Linear(excessOf(pen.radius, radius)), points);
    // Many round children would otherwise pile up their points.
    if (points.size() < room) return;
    points = convexHull(points);
    room += 2 * points.size();
  });
  return {convexHull(points), points.empty() ? 0 : radius};
}

}  // namespace hitmask
