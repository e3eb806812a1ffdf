#include "query/envelope.hpp"

#include "fit/dop.hpp"
#include "fit/hull.hpp"
#include "mask/scan.hpp"
#include "shape/figure.hpp"

namespace hitmask {
namespace {

constexpr int sidesOfCurve = 256;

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

Envelope envelopeOf(const PlacedShape& shape) {
  double radius = infinity;
  forEachLeaf(shape, Vec(0), [&](const Figure& figure) { radius = lesser(radius, figure.whole.pen.radius); });
  Vector<Vec> points;
  std::size_t room = 1 << 16;
  forEachLeaf(shape, Vec(0), [&](const Figure& figure) {
    const Vector<Vec> core = convexHull(coreOf(figure));
    for (const Vec point : core) points.push_back(point);
    const Pen& pen = figure.whole.pen;
    if (!pen.isOval && pen.radius <= radius * (1 + 4 * epsilon)) return;
    // What the pen has over the common radius, as a polygon. Its sum with the core is walked in order of direction.
    const Linear excess = pen.isOval ? pen.oval : Linear(pen.radius - radius);
    const Vector<Vec> tip = dopCorners({{Vec(0)}, 1}, sidesOfCurve);
    const auto outward = [&](int corner) {
      return perpendicular(excess * (tip[(corner + sidesOfCurve - 1) % sidesOfCurve] - tip[corner % sidesOfCurve]));
    };
    Caliper caliper(core, outward(0));
    for (int corner = 0; corner < sidesOfCurve; corner++) {
      do {
        points.push_back(caliper.corner() + excess * tip[corner]);
      } while (caliper.advance(outward(corner + 1)));
    }
    // Many round children would otherwise pile up their points.
    if (points.size() < room) return;
    points = convexHull(points);
    room += 2 * points.size();
  });
  return {convexHull(points), points.empty() ? 0 : radius};
}

}  // namespace hitmask
