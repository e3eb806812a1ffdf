#include "3d/shape/shape_view.hpp"

#include "math/tolerance.hpp"

namespace hitmask::dim3 {
namespace {

/// The fraction of an ellipsoid's size that counts as touching. GJK and EPA converge to a hundredth of this.
constexpr double ellipsoidTolerance = 1e-7;

}  // namespace

ShapeView::ShapeView(const PlacedShape& source, Vec origin)
    : placed(source), shift((source.placement.anchor - origin) + source.placement.offset) {
  if (!placed.placement.isWithinLimits()) unwindCall(Status::placementOutOfRange);
  if (placed.placement.isCollapsed()) return;
  family = Family::convex;
  const Shape& shape = placed.shape;
  switch (shape.kind) {
    case Kind::sphere:
      initLine(shape.vecAt(0), shape.vecAt(0), shape.numbers[3]);
      break;
    case Kind::capsule:
      initLine(shape.vecAt(0), shape.vecAt(3), shape.numbers[6]);
      break;
    case Kind::box:
      initBox();
      break;
    case Kind::convex:
      initHull();
      break;
    case Kind::mesh:
      mesh = &store::get(meshes, shape.handle);
      initTree(mesh->tree, Family::mesh);
      break;
    case Kind::compound:
      compound = compoundIn(shape);
      initTree(compound->tree(), Family::compound);
      break;
  }
}

[[gnu::noinline]] void ShapeView::setSize(double ownThickness, const Box& ownBox) {
  const Placement& placement = placed.placement;
  const Vec lengths(squared(linear[0]), squared(linear[1]), squared(linear[2]));
  // The determinant over the largest product of two column lengths estimates the smallest scale factor.
  const double products = greater(lengths.x * greater(lengths.y, lengths.z), lengths.y * lengths.z);
  thickness = ownThickness * std::abs(placement.determinant) / std::sqrt(products);
  const Vec own = magnitudesOf(linear) * greater(magnitudes(ownBox.min), magnitudes(ownBox.max));
  reach = largest(greater(own, greater(magnitudes(placement.anchor), magnitudes(placement.offset))));
}

[[gnu::noinline]] void ShapeView::initLine(Vec from, Vec to, double radius) {
  const std::array<Vec, 2> ends{from, to};
  whole.place({ends.data(), std::size_t(from == to ? 1 : 2)}, linear, shift);
  if (radius > 0) whole.rounding = Rounding::from(linear * radius);
  const Box box = boxAround(ends);
  setSize(radius > 0 ? 2 * radius : (from == to ? infinity : largest(box.size())), box.grown(Vec(radius)));
}

void ShapeView::initBox() {
  const Shape& shape = placed.shape;
  const Box own{lesser(shape.vecAt(0), shape.vecAt(3)), greater(shape.vecAt(0), shape.vecAt(3))};
  const Vec size = own.size();
  const bool isTurned = shape.vecAt(6) != Vec(0);
  const Linear turn = rotationBy({shape.vecAt(6), shape.numbers[9]}),
               sides(turn[0] * size.x, turn[1] * size.y, turn[2] * size.z);
  const Vec corner = isTurned ? own.centre() - sides * Vec(0.5) : own.min;
  const double least = lesser(size.x, lesser(size.y, size.z));
  if (least > 0) {
    whole.place(Hull::cube(), linear * sides, shift + linear * corner);
    whole.isBox = true;
  } else {
    const int flat = size.x == 0 ? 0 : (size.y == 0 ? 1 : 2);
    const Vec one = sides[(flat + 1) % 3], other = sides[(flat + 2) % 3];
    if (one == Vec(0) || other == Vec(0)) return initLine(corner, corner + one + other, 0);
    whole.place({{corner, corner + one, corner + one + other, corner + other}}, linear, shift);
  }
  setSize(least > 0 ? least : largest(size), isTurned ? own.grown(Vec(largest(size))) : own);
}

void ShapeView::initHull() {
  const Hull& hull = store::get(hulls, placed.shape.handle);
  if (hull.vertices.size() <= 2) return initLine(hull.vertices.front(), hull.vertices.back(), 0);
  whole.place(hull, linear, shift);
  setSize(hull.inner > 0 ? 2 * hull.inner : hull.outer, hull.box);
}

void ShapeView::initTree(const BoxTree& own, Family kind) {
  tree = &own;
  family = own.box().isEmpty() ? Family::empty : kind;
  if (isEmpty()) return;
  const Vec size = own.box().size();
  const double least = lesser(size.x, lesser(size.y, size.z));
  setSize(mesh == nullptr ? infinity : (isSolidMesh() && least > 0 ? least : largest(size)), own.box());
}

Box ShapeView::box() const {
  if (isEmpty()) return {};
  return isConvex() ? whole.box() : mapped(tree->box(), linear).shifted(shift);
}

const Convex& ShapeView::piece(TreeNode leaf, Convex& scratch) const {
  if (isConvex()) return whole;
  scratch.place(mesh->cornersOf(itemAt(leaf)), linear, shift);
  return scratch;
}

PlacedShape ShapeView::child(int index) const {
  const PlacedShape& own = compound->children()[index];
  return {own.shape, placed.placement * own.placement, placed.part < 0 ? index : placed.part};
}

double touchTolerance(const ShapeView& a, const ShapeView& b) {
  const double thickness = lesser(a.thickness, b.thickness), reach = greater(a.reach, b.reach);
  if (thickness == infinity) return coordinateTolerance * reach;
  const double plain = hitmask::touchTolerance(thickness, reach);
  if (!a.whole.rounding.isEllipsoid && !b.whole.rounding.isEllipsoid) return plain;
  return lesser(plain + ellipsoidTolerance * (a.whole.rounding.ellipsoidSize() + b.whole.rounding.ellipsoidSize()),
                maxToleranceShare * thickness);
}

}  // namespace hitmask::dim3
