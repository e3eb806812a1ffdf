#include "2d/query/area.hpp"

#include <numbers>

#include "2d/mask/scan.hpp"
#include "2d/narrowphase/clip.hpp"
#include "2d/query/flatten.hpp"
#include "2d/query/mask_queries.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/search.hpp"

namespace hitmask {
namespace {

using Family = ShapeView::Family;

/// The area of the union of the discs and the fill's first shape, within its second shape. The discs add what they
/// cover of the first shape's complement, so if there are any, that shape must be filled by nonZero.
double filledArea(const Rings& rings, Fill fill, std::span<const Disc> discs) {
  const double ofRings = areaOf(trapezoidsOf(rings, fill));
  fill.rule = FillRule::zero;
  return discs.empty() ? ofRings : ofRings + areaOfUnion(discs, trapezoidsOf(rings, fill));
}

/// The area of the union of the shapes, within a region that is relative to the origin.
double unionArea(std::span<const PlacedShape> shapes, Vec origin, const Box& region, double maxSagitta = infinity) {
  Rings rings;
  Vector<Disc> discs;
  for (const PlacedShape& shape : shapes) {
    flatten(shape, origin, region, maxSagitta, true, rings);
    addDiscs(shape, origin, region, discs);
  }
  const Fill withinRegion{FillRule::nonZero, rings.count()};
  const Convex frame = Convex::around(region);
  for (const Vec corner : frame.points()) rings.points.push_back(corner);
  rings.closeRing();
  return filledArea(rings, withinRegion, discs);
}

double compoundArea(const ShapeView& view) {
  double disjointArea = 0;
  Vector<PlacedShape> overlapping;
  const BoxTree& tree = view.compound->tree();
  const std::span<const PlacedShape> children = view.compound->children();
  for (int i = 0; i < std::ssize(children); i++) {
    if (tree.overlapsOther(i, ShapeView(children[i], Vec(0)).box())) {
      overlapping.push_back(children[i]);
    } else {
      disjointArea += area(children[i]);
    }
  }
  return disjointArea + unionArea(overlapping, Vec(0), view.box());
}

double tilemapArea(const ShapeView& view) {
  if (view.tilemap->overhangs()) return unionArea({&view.placed, 1}, Vec(0), view.box());
  double sum = 0;
  for (int cell = view.nextChild(0); cell >= 0; cell = view.nextChild(cell + 1)) sum += area(view.child(cell));
  return sum;
}

/// The area in the shape's local frame. The view must have the identity placement.
double localArea(const ShapeView& view) {
  const std::array<double, 5>& numbers = view.placed.shape.numbers;
  if (view.isEmpty() || view.isThin()) return 0;
  if (view.isCompound()) return view.tilemap != nullptr ? tilemapArea(view) : compoundArea(view);
  if (view.mask != nullptr) return area(view.placedMask());
  if (view.polygon != nullptr) return view.polygon->area;
  if (view.placed.shape.kind == Kind::rect) return std::abs(numbers[2] * numbers[3]);
  if (view.family == Family::polyline) return unionArea({&view.placed, 1}, Vec(0), view.box());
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

/// How far chords may stray from another shape's arcs, to keep the error small beside this shape.
double sagittaBeside(const ShapeView& view, Vec origin, const Box& region) {
  double thickness = infinity;
  forEachLeaf(view.placed, origin, [&](const ShapeView& leaf) { thickness = std::min(thickness, leaf.thickness); });
  return std::max(flatteningShare * thickness, 1e-9 * largest(region.size()));
}

/// The overlap area as area(a) + area(b) - area(their union). It takes three passes, but keeps all discs exact.
double inclusionExclusionArea(const ShapeView& a, const ShapeView& b, Vec origin, const Box& region) {
  const double sagitta = std::min(sagittaBeside(a, origin, region), sagittaBeside(b, origin, region));
  const auto areaOfAll = [&](std::initializer_list<PlacedShape> shapes) {
    return unionArea(shapes, origin, region, sagitta);
  };
  return greater(0, areaOfAll({a.placed}) + areaOfAll({b.placed}) - areaOfAll({a.placed, b.placed}));
}

/// The overlap area from a sweep-line pass over the outlines of both shapes. The discs of the shape that has more of
/// them are measured exactly, and other arcs become chords.
double sweepLineOverlapArea(const ShapeView& a, const ShapeView& b, Vec origin) {
  const Box region = a.box() & b.box();
  if (region.isEmpty()) return 0;
  Vector<Disc> discsOfA, discsOfB;
  addDiscs(a.placed, origin, region, discsOfA);
  addDiscs(b.placed, origin, region, discsOfB);
  constexpr std::size_t maxFlattenedDiscs = 32;
  if (std::min(discsOfA.size(), discsOfB.size()) > maxFlattenedDiscs)
    return inclusionExclusionArea(a, b, origin, region);
  const bool isAFirst = discsOfA.size() >= discsOfB.size();
  const ShapeView &first = isAFirst ? a : b, &second = isAFirst ? b : a;

  Rings rings;
  const auto addOutline = [&](const ShapeView& view, const ShapeView& other, bool omitsDiscs) {
    if (isDense(view) && (isDense(other) || other.isCompound())) {
      addOwnRings(view, rings);
      return FillRule::evenOdd;
    }
    flatten(view.placed, origin, region, sagittaBeside(other, origin, region), omitsDiscs, rings);
    return FillRule::nonZero;
  };
  const Fill fill{addOutline(first, second, true), rings.count(), addOutline(second, first, false)};
  return filledArea(rings, fill, isAFirst ? discsOfA : discsOfB);
}

/// Sums sharedArea() over pairs of pieces. The pixels of a mask that lie well inside a convex shape are only counted,
/// so that the time follows the length of that shape's outline.
class PieceAreaSearch final : public Search {
 public:
  using Search::Search;

  double sum = 0;

 private:
  /// The search bounds each pair of nodes once, and skips what is under a pruned pair, so no pixel is counted twice.
  double bound(const ShapePair& pair, const Part& a, const Part& b) override {
    const double clearance = pair.clearance(a, b);
    const bool isCounted =
        clearance < 0 && (countInside(pair.a, a.node, pair.b) || countInside(pair.b, b.node, pair.a));
    return isCounted ? infinity : clearance;
  }

  void visit(const ShapePair& /*pair*/, const Piece& a, const Piece& b) override {
    sum += sharedArea(a.shape, b.shape);
  }

  /// If the node is a mask's cell that lies inside the other shape, adds its solid area and returns true.
  bool countInside(const ShapeView& view, ShapeView::Node cell, const ShapeView& other) {
    if (view.family != Family::mask || other.family != Family::convex) return false;
    const Convex cover = view.cover(cell);
    if (!std::ranges::all_of(cover.points(), [&](Vec corner) { return isInside(corner, other.whole); })) return false;
    sum += countIn(*view.mask, view.pixelsOf(cell)) * std::abs(glm::determinant(view.linear));
    return true;
  }

  /// The shape is a polygon, a circle or an ellipse.
  static bool isInside(Vec point, const Convex& shape) {
    if (shape.count == 1) return glm::length(glm::inverse(shape.rounding.map()) * (point - shape.corners[0])) < 1;
    Vec from = shape.points().back();
    for (const Vec to : shape.points()) {
      if (cross(to - from, point - from) <= 0) return false;
      from = to;
    }
    return true;
  }
};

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
  PieceAreaSearch search(origin);
  search.run(first, second);
  return search.sum;
}

}  // namespace hitmask
