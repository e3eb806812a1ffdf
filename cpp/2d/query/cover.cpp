#include "2d/query/cover.hpp"

#include "2d/narrowphase/clip.hpp"
#include "2d/narrowphase/separation.hpp"
#include "2d/query/bounds.hpp"
#include "2d/query/flatten.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/search.hpp"

namespace hitmask {
namespace {

/// The area of b that is outside a, relative to the origin.
Vector<Trapezoid> difference(const PlacedShape& b, const PlacedShape& a, Vec origin) {
  const Box region = ShapeView(b, origin).box();
  Rings rings;
  flatten(a, origin, region, infinity, false, rings);
  const Fill fill{FillRule::zero, rings.count(), FillRule::nonZero};
  flatten(b, origin, region, infinity, false, rings);
  // Round-off leaves slivers along shared edges and seams, and chords leave some within a's curves.
  Vector<Trapezoid> outside;
  for (const Trapezoid& part : trapezoidsOf(rings, fill)) {
    const std::array<Vec, 4> corners = part.corners();
    const auto isOutsideAt = [&](double across, double down) {
      const Vec top = glm::mix(corners[0], corners[1], across), bottom = glm::mix(corners[3], corners[2], across);
      return !contains(a, origin + glm::mix(top, bottom, down));
    };
    // The middle of a part that is outside may still lie on a line of a.
    if (isOutsideAt(0.5, 0.5) || isOutsideAt(0.41421356, 0.57735027)) outside.push_back(part);
  }
  return outside;
}

/// For a point or a segment, relative to the origin.
bool coversThin(const PlacedShape& a, const Convex& thin, Vec origin) {
  const auto isInside = [&](Vec point) { return contains(a, origin + point); };
  if (!std::ranges::all_of(thin.points(), isInside)) return false;
  if (thin.count == 1) return true;
  // The segment can leave a only where it meets a's outline, or the end of one of a's lines.
  const Vec from = thin.corners[0], along = thin.corners[1] - from;
  Vector<SortKey> shares{{0}, {1}};
  const auto cutAt = [&](std::span<const Vec> points) {
    for (const Vec point : points)
      shares.push_back({std::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.0, 1.0)});
  };
  const PlacedShape around{Shape::upright(thin.box().grown(Vec(1e-3 * largest(along)))), Placement::shift(origin)};
  for (const Trapezoid& part : difference(around, a, origin)) cutAt(clip(thin.points(), part.corners()).points());
  forEachNearPair(a, around, origin, [&](const ShapePair&, const Piece& piece, const Piece&) {
    if (piece.shape.isThin()) cutAt(piece.shape.points());
    return true;
  });
  sortByKey(shares);
  for (std::size_t i = 1; i < shares.size(); i++) {
    if (!isInside(from + along * ((shares[i - 1].key + shares[i].key) / 2))) return false;
  }
  return true;
}

/// A convex shape covers a piece if each of the piece's corners is at least its radius deep.
bool coversCorners(const Convex& a, const Convex& piece, double tolerance) {
  return std::ranges::all_of(piece.points(), [&](Vec corner) {
    return separation(a, {corner}, Vec(0), tolerance).distance + piece.rounding.radius <= tolerance;
  });
}

}  // namespace

bool covers(const PlacedShape& a, const PlacedShape& b) {
  const Box inner = tightBounds(b), outer = tightBounds(a);
  if (inner.isEmpty() || outer.isEmpty()) return inner.isEmpty();
  const Box loose = outer.grown(Vec(1e-6 * greater(largest(outer.min), largest(outer.max))));
  if ((loose & inner) != inner) return false;

  const Vec origin = a.placement.anchor;
  const ShapeView view(a, origin);
  const PlacedShape window{Shape::upright(ShapeView(b, origin).box()), Placement::shift(origin)};
  bool isCovered = true, needsSweep = false;
  forEachNearPair(b, window, origin, [&](const ShapePair& pair, const Piece& piece, const Piece&) {
    if (view.family == ShapeView::Family::convex && !piece.shape.rounding.isEllipse) {
      isCovered = coversCorners(view.whole, piece.shape, touchTolerance(view, pair.a));
    } else if (pair.a.isThin()) {
      isCovered = coversThin(a, piece.shape, origin);
    } else {
      needsSweep = true;
    }
    return isCovered;
  });
  return isCovered && (!needsSweep || difference(b, a, origin).empty());
}

Vector<Trapezoid> partsOutside(const PlacedShape& shape, const Box& region) {
  return difference({Shape::upright(region)}, shape, Vec(0));
}

}  // namespace hitmask
