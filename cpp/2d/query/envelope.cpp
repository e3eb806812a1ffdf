#include "2d/query/envelope.hpp"

#include "2d/fit/rounding_hull.hpp"
#include "2d/mask/scan.hpp"
#include "2d/shape/shape_view.hpp"
#include "shared/planar/hull.hpp"

namespace hitmask {
namespace {

/// Points whose convex hull is that of the view without its rounding.
Vector<Vec> coreOf(const ShapeView& view) {
  const std::span<const Vec> whole = view.whole.points();
  if (view.family == ShapeView::Family::convex) return {whole.begin(), whole.end()};
  Vector<Vec> points;
  if (view.polygon != nullptr) points = view.polygon->hull;
  if (view.polyline != nullptr) points = view.polyline->points;
  if (view.polygon != nullptr && points.empty()) {
    // Use the trapezoids, since the rings may have spikes of zero area.
    for (const Trapezoid& piece : view.polygon->pieces) {
      for (const Vec corner : piece.corners()) points.push_back(corner);
    }
  }
  if (view.mask != nullptr) {
    const Span rows = view.mask->summary().solid.y;
    for (int y = rows.begin; y < rows.end; y++) {
      const PixelRect row{rowEnds(*view.mask, y), {y, y + 1}};
      for (int corner = 0; corner < 4 && !row.isEmpty(); corner++) {
        points.emplace_back(corner < 2 ? row.x.begin : row.x.end, y + (corner & 1));
      }
    }
  }
  // Take the hull before transforming, while collinear points are still exactly collinear.
  points = convexHull(points);
  for (Vec& point : points) point = view.shift + view.linear * point;
  return points;
}

}  // namespace

Envelope joined(const Envelope& a, const Envelope& b) {
  if (a.hull.empty() || b.hull.empty()) return a.hull.empty() ? b : a;
  const double radius = lesser(a.radius, b.radius);
  const RoundingHull roundingHull(RoundingHull::coarse);
  Vector<Vec> points;
  for (const Envelope* part : {&a, &b})
    roundingHull.inflate(part->hull, Linear(excessOf(part->radius, radius)), points);
  return {convexHull(points), radius};
}

Envelope envelopeOf(const PlacedShape& shape) {
  double radius = infinity;
  forEachLeaf(shape, Vec(0), [&](const ShapeView& view) { radius = lesser(radius, view.whole.rounding.radius); });
  Vector<Vec> points;
  const RoundingHull roundingHull(RoundingHull::fine);
  std::size_t reduceAt = 1 << 16;
  forEachLeaf(shape, Vec(0), [&](const ShapeView& view) {
    const Rounding& rounding = view.whole.rounding;
    roundingHull.inflate(convexHull(coreOf(view)),
                         rounding.isEllipse ? rounding.ellipse : Linear(excessOf(rounding.radius, radius)), points);
    // Reduce the points to their hull now and then, or many round children would pile up points.
    if (points.size() < reduceAt) return;
    points = convexHull(points);
    reduceAt += 2 * points.size();
  });
  return {convexHull(points), points.empty() ? 0 : radius};
}

}  // namespace hitmask
