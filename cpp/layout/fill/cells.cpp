#include "layout/fill/cells.hpp"

#include <numbers>

#include "2d/mask/paint.hpp"
#include "2d/query/search.hpp"

namespace hitmask {
namespace {

/// In cells. A shape that enters a cell by less only touches it.
constexpr double touching = 1e-9;

/// Includes the x of the part of an edge that lies in a band of y.
void includeEdge(Vec from, Vec to, Interval band, Interval& row) {
  if (from.y > to.y) std::swap(from, to);
  if (to.y < band.min || from.y > band.max) return;
  const auto xAt = [&](double y) { return from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y)); };
  row.include(from.y < band.min ? xAt(band.min) : from.x);
  row.include(to.y > band.max ? xAt(band.max) : to.x);
}

}  // namespace

void markConvex(Mask& cells, std::span<const Vec> ring, double radius) {
  // A line along the border of two cells must mark one, or a shape that has both would cross it.
  if (ring.size() < 3) radius = greater(radius, 4 * touching);
  const Box box = boxAround(ring).grown(Vec(radius - touching));
  const Span rows = cells.frame().y.cellsIn(box.min.y, box.max.y);
  for (int y = rows.begin; y < rows.end; y++) {
    const Interval band{y + touching, y + 1 - touching};
    Interval row;
    Vec from = ring.back();
    for (const Vec to : ring) {
      const Vec outward = radius > 0 ? perpendicular(safeUnit(from - to)) * radius : Vec(0);
      includeEdge(std::exchange(from, to) + outward, to + outward, band, row);
      const double away = greater(0, greater(band.min - to.y, to.y - band.max));
      if (away >= radius) continue;
      for (const double side : {-1, 1}) row.include(to.x + side * std::sqrt(radius * radius - away * away));
    }
    fill(cells, {cells.frame().x.cellsIn(row.min + touching, row.max - touching), {y, y + 1}}, true);
  }
}

void markShape(Mask& cells, Vec origin, const PlacedShape& shape, double radius) {
  const double cell = cells.pixelSize();
  const Box region = Box{Vec(0), cells.frame().box().max * cell}.grown(Vec(radius));
  const PlacedShape window{Shape::upright(region), Placement::shift(origin)};
  forEachNearPair(shape, window, origin, [&](const ShapePair&, const Piece& piece, const Piece&) {
    // An ellipse becomes a polygon of this many sides, inflated by the gap between the two.
    constexpr int sides = 64;
    constexpr double sagitta = 0.00121;
    const Convex& convex = piece.shape;
    const Rounding& rounding = convex.rounding;
    std::array<Vec, sides> ring;
    const int count = rounding.isEllipse ? sides : convex.count;
    for (int i = 0; i < count; i++) {
      if (!rounding.isEllipse) {
        ring[i] = convex.points()[i] / cell;
        continue;
      }
      const Vec along = toVec(direction(2 * std::numbers::pi * i / sides));
      const Vec normal = -perpendicular(rounding.ellipse * perpendicular(along));
      ring[i] = (convex.supportVertex(normal) + rounding.ellipse * along) / cell;
    }
    markConvex(cells, std::span(ring).first(count),
               (radius + rounding.radius + 4 * sagitta * rounding.ellipseSize()) / cell);
    return true;
  });
}

}  // namespace hitmask
