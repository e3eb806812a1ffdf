#include "2d/query/area.hpp"

#include <numbers>

#include "2d/narrowphase/clip.hpp"
#include "2d/query/flatten.hpp"
#include "2d/query/mask_queries.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/search.hpp"

namespace hitmask {
namespace {

using Family = ShapeView::Family;

double compoundArea(const ShapeView& view) {
  double disjointArea = 0;
  Rings rings;
  const BoxTree& tree = view.compound->tree();
  const std::span<const PlacedShape> children = view.compound->children();
  for (int i = 0; i < std::ssize(children); i++) {
    const Box box = ShapeView(children[i], Vec(0)).box();
    if (tree.overlapsOther(i, box)) {
      flatten(children[i], Vec(0), box, infinity, rings);
    } else {
      disjointArea += area(children[i]);
    }
  }
  return disjointArea + areaOf(trapezoidsOf(rings, {FillRule::nonZero}));
}

/// The area in the shape's local frame. The view must have the identity placement.
double localArea(const ShapeView& view) {
  const std::array<double, 5>& numbers = view.placed.shape.numbers;
  if (view.isEmpty() || view.isThin()) return 0;
  if (view.isCompound()) return compoundArea(view);
  if (view.mask != nullptr) return area(view.placedMask());
  if (view.polygon != nullptr) return view.polygon->area;
  if (view.placed.shape.kind == Kind::rect) return std::abs(numbers[2] * numbers[3]);
  if (view.family == Family::polyline) {
    Rings rings;
    flatten(view.placed, Vec(0), view.box(), infinity, rings);
    return areaOf(trapezoidsOf(rings, {FillRule::nonZero}));
  }
  const Convex& round = view.whole;
  return std::numbers::pi * glm::determinant(round.rounding.map()) +
         2 * round.rounding.radius * glm::distance(round.points().front(), round.points().back());
}

/// Whether the view's pieces are polygons that do not overlap each other.
bool hasDisjointPolygons(const ShapeView& view) {
  return !view.isCompound() && !view.whole.rounding.isRound();
}

/// Whether the view is a polygon of many trapezoids. Every trapezoid of one such polygon can cross every trapezoid of
/// another, so clipping them in pairs could take quadratic time.
bool isDense(const ShapeView& view) {
  return view.family == Family::polygon && view.polygon->pieces.size() > 128;
}

/// Whether to compute the overlap area as a sum of sharedArea() over pairs of pieces.
bool addsUpByPieces(const ShapeView& a, const ShapeView& b) {
  const auto isDisc = [](const ShapeView& view) { return view.whole.count == 1; };
  if (isDisc(a) && isDisc(b)) return !a.whole.rounding.isEllipse && !b.whole.rounding.isEllipse;
  return (hasDisjointPolygons(a) || isDisc(a)) && (hasDisjointPolygons(b) || isDisc(b)) && !(isDense(a) && isDense(b));
}

/// The overlap area from one sweep-line pass over the flattened outlines of both shapes.
double sweepLineOverlapArea(const ShapeView& a, const ShapeView& b, Vec origin) {
  const Box region = a.box() & b.box();
  if (region.isEmpty()) return 0;
  Rings rings;
  const auto addOutline = [&](const ShapeView& view, const ShapeView& other) {
    if (isDense(view) && (isDense(other) || other.isCompound())) {
      addOwnRings(view, rings);
      return FillRule::evenOdd;
    }
    double thickness = infinity;
    forEachLeaf(other.placed, origin, [&](const ShapeView& leaf) { thickness = std::min(thickness, leaf.thickness); });
    const double sagitta = std::max(flatteningShare * thickness, 1e-9 * largest(region.size()));
    flatten(view.placed, origin, region, sagitta, rings);
    return FillRule::nonZero;
  };
  const Fill fill{addOutline(a, b), rings.count(), addOutline(b, a)};
  return areaOf(trapezoidsOf(rings, fill));
}

}  // namespace

double area(const PlacedShape& shape) {
  if (shape.placement.isCollapsed()) return 0;
  const PlacedShape own{shape.shape};
  return localArea(ShapeView(own, Vec(0))) * std::abs(shape.placement.determinant);
}

double overlapArea(const PlacedShape& a, const PlacedShape& b) {
  const Vec origin = a.placement.anchor;
  const ShapeView first(a, origin), second(b, origin);
  if (first.family == Family::mask && second.family == Family::mask) {
    return overlapArea(first.placedMask(), second.placedMask());
  }
  if (first.isThin() || second.isThin() || !overlaps(a, b)) return 0;
  if (!addsUpByPieces(first, second)) return sweepLineOverlapArea(first, second, origin);
  double sum = 0;
  forEachNearPair(a, b, origin, [&](const ShapePair&, const Piece& ofA, const Piece& ofB) {
    sum += sharedArea(ofA.shape, ofB.shape);
    return true;
  });
  return sum;
}

}  // namespace hitmask
