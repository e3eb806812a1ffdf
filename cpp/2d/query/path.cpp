#include "2d/query/path.hpp"

#include "2d/mask/paint.hpp"
#include "2d/mask/trace.hpp"

namespace hitmask {

void Path::addShape(const PlacedShape& shape, const Box& needed) {
  const ShapeView view(shape, Vec(0));
  if ((view.box() & needed).isEmpty()) return;
  if (view.mask != nullptr) return addMask(view, needed);
  if (!view.isCompound()) return addView(view);
  if (view.tilemap == nullptr) {
    for (int i = view.nextChild(0); i >= 0; i = view.nextChild(i + 1)) addShape(view.child(i), needed);
    return;
  }
  // Tiles that are painted as one path show no antialiased seams.
  Path joined;
  addTiles(view, view.root(), needed, joined);
  if (joined.numbers.empty()) return;
  for (const double number : joined.numbers) numbers.push_back(number);
  add(PathStep::paintNonZero);
}

[[clang::minsize]] void Path::addTiles(const ShapeView& map, TreeNode node, const Box& needed, Path& joined) {
  if ((map.cover(node).box() & needed).isEmpty()) return;
  if (!map.isLeaf(node)) return map.forEachBranch(node, [&](TreeNode part) { addTiles(map, part, needed, joined); });
  const PlacedShape tile = map.child(map.itemAt(node));
  const ShapeView view(tile, Vec(0));
  if (view.family == ShapeView::Family::convex && !view.isThin()) return joined.addOutline(view.whole);
  addShape(tile, needed);
}

void Path::addMask(const ShapeView& view, const Box& needed) {
  const Mask& mask = *view.mask;
  const Box box = view.box(), part = box & needed;
  if (part == box) return addRings(trace(mask), view.linear, view.shift);
  const Linear toPixels = view.placedMask().placement.inverseLinear();
  const Box reach = part.shifted(-view.shift).mapped(toPixels).grown(Vec(1));
  const PixelRect pixels = mask.frame().cellsIn(reach);
  if (pixels.isEmpty()) return;
  Rings rings = trace(crop(mask, pixels, 1));
  for (Vec& point : rings.points) point += pixels.box().min;
  addRings(rings, view.linear, view.shift);
}

void Path::addView(const ShapeView& view) {
  if (view.polygon != nullptr) return addRings(view.polygon->rings, view.linear, view.shift);
  if (view.family == ShapeView::Family::polyline) return addPolyline(view);
  const Convex& whole = view.whole;
  if (whole.isThin() && whole.count == 1) return add(PathStep::dot, {whole.corners[0]});
  addOutline(whole);
  add(whole.isThin() ? PathStep::paintLine : PathStep::paintNonZero);
}

void Path::addOutline(const Convex& shape) {
  if (shape.rounding.isRound()) return addRound(shape);
  addLine(shape.points(), Linear(1), Vec(0));
  if (!shape.isThin()) add(PathStep::close);
}

[[gnu::noinline]] void Path::add(PathStep step, std::initializer_list<Vec> points) {
  numbers.push_back(static_cast<double>(step));
  for (const Vec point : points) {
    for (const double coordinate : {point.x, point.y}) numbers.push_back(coordinate);
  }
}

[[gnu::noinline]] void Path::addLine(std::span<const Vec> points, const Linear& linear, Vec shift) {
  for (std::size_t i = 0; i < points.size(); i++) {
    add(i == 0 ? PathStep::move : PathStep::line, {shift + linear * points[i]});
  }
}

void Path::addRings(const Rings& rings, const Linear& linear, Vec shift) {
  for (int ring = 0; ring < rings.count(); ring++) {
    addLine(rings[ring], linear, shift);
    add(PathStep::close);
  }
  add(PathStep::paintEvenOdd);
}

void Path::addPolyline(const ShapeView& view) {
  const Vector<Vec>& points = view.polyline->points;
  if (view.isThin()) {
    addLine(points, view.linear, view.shift);
    return add(PathStep::paintLine);
  }
  Convex capsule = view.whole;
  for (int i = 0; i < view.polyline->last(); i++) {
    capsule.place({&points[i], 2}, view.linear, view.shift);
    addRound(capsule);
  }
  add(PathStep::paintNonZero);
}

/// Uses one cubic Bezier curve for each 45 degrees, which errs by under 5e-6 of the radius.
void Path::addRound(const Convex& round) {
  constexpr double handle = 0.265216489839544;  // 4/3 tan(pi/16)
  const Linear roundingMap = round.rounding.map();
  const std::array<Arc, 4> arcs = quarterArcs(round);
  add(PathStep::move, {arcs[3].centre + roundingMap * arcs[3].to});
  for (const Arc& arc : arcs) {
    const auto at = [&](Vec u, double along) { return arc.centre + roundingMap * (u + perpendicular(u) * along); };
    const std::array<Vec, 3> stops{arc.from, unit(arc.from + arc.to), arc.to};
    add(PathStep::line, {at(arc.from, 0)});
    for (int i = 0; i < 2; i++) {
      add(PathStep::curve, {at(stops[i], handle), at(stops[i + 1], -handle), at(stops[i + 1], 0)});
    }
  }
  add(PathStep::close);
}

}  // namespace hitmask
