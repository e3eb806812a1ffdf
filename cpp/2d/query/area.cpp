#include "2d/query/area.hpp"

#include <numbers>

#include "2d/narrowphase/clip.hpp"
#include "2d/query/flatten.hpp"
#include "2d/query/mask_queries.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/search.hpp"

namespace hitmask {
namespace {

using Family = Figure::Family;

double compoundArea(const Figure& figure) {
  double apart = 0;
  Rings rings;
  const BoxTree& tree = figure.compound->tree();
  const std::span<const PlacedShape> children = figure.compound->children();
  for (int i = 0; i < std::ssize(children); i++) {
    const Box box = Figure(children[i], Vec(0)).box();
    if (tree.overlapsOther(i, box)) {
      flatten(children[i], Vec(0), box, infinity, rings);
    } else {
      apart += area(children[i]);
    }
  }
  return apart + areaOf(trapezoidsOf(rings, {FillRule::nonZero}));
}

/// Of a shape as it is, not placed.
double ownArea(const Figure& figure) {
  const std::array<double, 5>& numbers = figure.placed.shape.numbers;
  if (figure.isEmpty() || figure.isThin()) return 0;
  if (figure.isCompound()) return compoundArea(figure);
  if (figure.mask != nullptr) return area(figure.placedMask());
  if (figure.polygon != nullptr) return figure.polygon->area;
  if (figure.placed.shape.kind == Kind::rect) return std::abs(numbers[2] * numbers[3]);
  if (figure.family == Family::polyline) {
    Rings rings;
    flatten(figure.placed, Vec(0), figure.box(), infinity, rings);
    return areaOf(trapezoidsOf(rings, {FillRule::nonZero}));
  }
  const Convex& round = figure.whole;
  return std::numbers::pi * glm::determinant(round.pen.map()) +
         2 * round.pen.radius * glm::distance(round.points().front(), round.points().back());
}

/// Whether it is made of polygons that do not overlap each other.
bool isTiled(const Figure& figure) {
  return !figure.isCompound() && !figure.whole.pen.isRound();
}

/// Each thin trapezoid of one such polygon can cross each of another.
bool isDense(const Figure& figure) {
  return figure.family == Family::polygon && figure.polygon->pieces.size() > 128;
}

bool addsUpByPieces(const Figure& a, const Figure& b) {
  const auto isDisc = [](const Figure& figure) { return figure.whole.count == 1; };
  if (isDisc(a) && isDisc(b)) return !a.whole.pen.isOval && !b.whole.pen.isOval;
  return (isTiled(a) || isDisc(a)) && (isTiled(b) || isDisc(b)) && !(isDense(a) && isDense(b));
}

/// Sweeps the outlines of both at once.
double sweptOverlapArea(const Figure& a, const Figure& b, Vec origin) {
  const Box region = a.box() & b.box();
  if (region.isEmpty()) return 0;
  Rings rings;
  const auto addOutline = [&](const Figure& figure, const Figure& other) {
    if (isDense(figure) && (isDense(other) || other.isCompound())) {
      addOwnRings(figure, rings);
      return FillRule::evenOdd;
    }
    double thickness = infinity;
    forEachLeaf(other.placed, origin, [&](const Figure& leaf) { thickness = std::min(thickness, leaf.thickness); });
    const double sagitta = std::max(flatteningShare * thickness, 1e-9 * largest(region.size()));
    flatten(figure.placed, origin, region, sagitta, rings);
    return FillRule::nonZero;
  };
  const Fill fill{addOutline(a, b), rings.count(), addOutline(b, a)};
  return areaOf(trapezoidsOf(rings, fill));
}

}  // namespace

double area(const PlacedShape& shape) {
  if (shape.placement.isCollapsed()) return 0;
  const PlacedShape own{shape.shape};
  return ownArea(Figure(own, Vec(0))) * std::abs(shape.placement.determinant);
}

double overlapArea(const PlacedShape& a, const PlacedShape& b) {
  const Vec origin = a.placement.anchor;
  const Figure first(a, origin), second(b, origin);
  if (first.family == Family::mask && second.family == Family::mask) {
    return overlapArea(first.placedMask(), second.placedMask());
  }
  if (first.isThin() || second.isThin() || !overlaps(a, b)) return 0;
  if (!addsUpByPieces(first, second)) return sweptOverlapArea(first, second, origin);
  double sum = 0;
  forEachNearPair(a, b, origin, [&](const Pairing&, const Piece& ofA, const Piece& ofB) {
    sum += sharedArea(ofA.shape, ofB.shape);
    return true;
  });
  return sum;
}

}  // namespace hitmask
