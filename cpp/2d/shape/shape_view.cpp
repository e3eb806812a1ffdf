#include "2d/shape/shape_view.hpp"

#include "math/tolerance.hpp"

namespace hitmask {

ShapeView::ShapeView(const PlacedShape& source, Vec origin)
    : placed(source),
      linear(source.placement.linear),
      shift((source.placement.anchor - origin) + source.placement.offset) {
  if (!placed.placement.isWithinLimits()) unwindCall(Status::placementOutOfRange);
  if (placed.placement.isCollapsed()) return;
  family = Family::convex;
  const std::array<double, 5>& n = placed.shape.numbers;
  const std::array<Vec, 2> ends{Vec(n[0], n[1]), Vec(n[2], n[3])};
  switch (placed.shape.kind) {
    case Kind::point:
    case Kind::circle:
      initLine({ends.data(), 1}, placed.shape.kind == Kind::circle ? n[2] : 0);
      break;
    case Kind::segment:
    case Kind::capsule:
      initLine(ends, placed.shape.kind == Kind::capsule ? n[4] : 0);
      break;
    case Kind::ellipse:
      initEllipse(ends[0], ends[1], n[4]);
      break;
    case Kind::rect:
      initRect(ends[0], ends[1], n[4]);
      break;
    case Kind::polygon:
      initPolygon();
      break;
    case Kind::polyline:
      initPolyline();
      break;
    case Kind::mask:
      initMask();
      break;
    case Kind::tilemap:
      initTilemap();
      break;
    case Kind::compound:
      initCompound();
      break;
  }
}

[[gnu::noinline]] void ShapeView::setSize(double ownThickness, const Box& ownBox) {
  const Placement& placement = placed.placement;
  const double stretch = largest(unitSquareExtent(glm::transpose(placement.linear)));
  thickness = ownThickness * std::abs(placement.determinant) / stretch;
  reach = placement.reach(largest(greater(magnitudes(ownBox.min), magnitudes(ownBox.max))));
}

[[gnu::noinline]] void ShapeView::initLine(std::span<const Vec> points, double radius) {
  const bool isPoint = points.front() == points.back();
  whole.place(isPoint ? points.first(1) : points, linear, shift);
  if (radius > 0) whole.rounding = Rounding::from(linear * radius);
  const Box box = boxAround(points);
  setSize(radius > 0 ? 2 * radius : (isPoint ? infinity : largest(box.size())), box.grown(Vec(radius)));
}

void ShapeView::initEllipse(Vec centre, Vec radii, double rotation) {
  const Linear axes = rotationBy(rotation) * Linear(radii.x, 0, 0, radii.y);
  if (radii.x == 0 || radii.y == 0) return initLine({{centre - axes[0] - axes[1], centre + axes[0] + axes[1]}}, 0);
  whole.place({&centre, 1}, linear, shift);
  whole.rounding = Rounding::from(linear * axes);
  setSize(2 * lesser(radii.x, radii.y), Box{centre, centre}.grown(Vec(largest(radii))));
}

void ShapeView::initRect(Vec corner, Vec size, double rotation) {
  const Box upright{lesser(corner, corner + size), greater(corner, corner + size)};
  Convex own = Convex::around(upright);
  if (rotation != 0) {
    own.place(Convex::around(Box{Vec(0), Vec(0)}.grown(magnitudes(size) / 2.0)).points(), rotationBy(rotation),
              corner + size / 2.0);
  }
  const double width = lesser(upright.size().x, upright.size().y);
  if (width == 0) return initLine({{own.corners[0], own.corners[2]}}, 0);
  whole.place(own.points(), linear, shift);
  setSize(width, boxAround(own.points()));
}

void ShapeView::initPolygon() {
  polygon = &store::get(store::polygons, placed.shape.handle);
  setSize(polygon->thickness, polygon->box);
  if (polygon->pieces.empty()) return whole.place(polygon->hull, linear, shift);
  family = Family::polygon;
  tree = &polygon->tree;
}

void ShapeView::initPolyline() {
  polyline = &store::get(store::polylines, placed.shape.handle);
  const double radius = placed.shape.numbers[0];
  if (polyline->points.size() <= 2) return initLine(polyline->points, radius);
  family = Family::polyline;
  tree = &polyline->tree;
  if (radius > 0) whole.rounding = Rounding::from(linear * radius);
  setSize(radius > 0 ? 2 * radius : largest(tree->box().size()), tree->box().grown(Vec(radius)));
}

void ShapeView::initMask() {
  mask = &store::get(store::masks, placed.shape.handle);
  levels = mask->summary().levels;
  solid = mask->summary().solid;
  const bool hasPixels = !solid.isEmpty() && (levels[mask->summary().topLevel][0][0] & 1) != 0;
  family = hasPixels && !placedMask().placement.isCollapsed() ? Family::mask : Family::empty;
  linear *= mask->pixelSize();
  setSize(mask->pixelSize(), {Vec(0), mask->frame().box().max * mask->pixelSize()});
}

void ShapeView::initTilemap() {
  tilemap = &store::tilemapOf(placed.shape.handle);
  family = tilemap->branchesOf(tilemap->root()) == 0 ? Family::empty : Family::tilemap;
  setSize(infinity, tilemap->box());
}

void ShapeView::initCompound() {
  compound = &store::get(store::compounds, placed.shape.handle);
  tree = &compound->tree();
  family = tree->box().isEmpty() ? Family::empty : Family::compound;
  if (!isEmpty()) setSize(infinity, tree->box());
}

Box ShapeView::box() const {
  return isEmpty() ? Box() : cover(root()).box();
}

ShapeView::Node ShapeView::root() const {
  if (family == Family::mask) return {mask->summary().topLevel, 0, 0};
  if (family == Family::tilemap) return tilemap->root();
  return tree != nullptr ? tree->root() : Node{0, 0, 1};
}

const Convex& ShapeView::piece(Node leaf, Convex& scratch) const {
  if (family == Family::convex) return whole;
  scratch.rounding = whole.rounding;
  if (family == Family::mask) {
    scratch.place(Convex::around(boxOf(leaf)).points(), linear, shift);
  } else if (family == Family::polygon) {
    scratch.place(polygon->pieces[itemAt(leaf)].corners(), linear, shift);
  } else {
    // Convex::place() would reverse the ends under a mirroring, but callers rely on the polyline's order.
    scratch.count = 2;
    for (const int end : {0, 1}) scratch.corners[end] = shift + linear * polyline->points[itemAt(leaf) + end];
  }
  return scratch;
}

[[gnu::noinline]] Convex ShapeView::cover(Node node) const {
  Convex covering = whole;
  if (family != Family::convex) covering.place(Convex::around(boxOf(node)).points(), linear, shift);
  return covering;
}

[[gnu::noinline]] PlacedShape ShapeView::child(int index) const {
  const bool isTile = family == Family::tilemap;
  const PlacedShape own = isTile ? tilemap->tileAt(index) : compound->children()[index];
  return {own.shape, placed.placement * own.placement, placed.part < 0 ? index : placed.part, isTile || placed.isTile};
}

double touchTolerance(const ShapeView& a, const ShapeView& b) {
  const double thickness = lesser(a.thickness, b.thickness), reach = greater(a.reach, b.reach);
  if (thickness == infinity) return coordinateTolerance * reach;
  const double forOvals = ellipseTolerance * (a.whole.rounding.ellipseSize() + b.whole.rounding.ellipseSize());
  return lesser(touchTolerance(thickness, reach) + forOvals, maxToleranceShare * thickness);
}

}  // namespace hitmask
