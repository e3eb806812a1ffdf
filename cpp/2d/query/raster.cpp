#include "2d/query/raster.hpp"

#include "2d/narrowphase/separation.hpp"
#include "2d/query/mask_queries.hpp"
#include "2d/query/overlap.hpp"
#include "2d/query/search.hpp"
#include "base/status.hpp"

namespace hitmask {
namespace {

void includeCrossings(std::span<const Vec> ring, double y, Interval& row) {
  Vec from = ring.back();
  for (const Vec to : ring) {
    // Interpolate from the top end, so that two pieces get exactly the same x on an edge that they share.
    const Vec top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
    if (top.y <= y && y < bottom.y) row.include(top.x + (y - top.y) * (bottom.x - top.x) / (bottom.y - top.y));
    from = to;
  }
}

/// The x interval in which the scanline at y lies inside the shape.
Interval rowOf(const Convex& shape, double y) {
  Interval row;
  if (!shape.rounding.isRound()) {
    includeCrossings(shape.points(), y, row);
    return row;
  }
  const Linear roundingMap = shape.rounding.map(), rows = glm::transpose(roundingMap);
  const double heightSquared = glm::dot(rows[1], rows[1]);
  for (const Vec centre : shape.points()) {
    const double below = y - centre.y;
    if (below * below >= heightSquared) continue;
    const double middle = centre.x + below * glm::dot(rows[0], rows[1]) / heightSquared;
    const double half = glm::determinant(roundingMap) * std::sqrt(heightSquared - below * below) / heightSquared;
    row.include(middle - half);
    row.include(middle + half);
  }
  if (shape.count == 1) return row;
  const Vec start = shape.corners[0], end = shape.corners[1], side = roundingMap * quarterArcs(shape)[0].from;
  includeCrossings({{start + side, end + side, end - side, start - side}}, y, row);
  return row;
}

/// Marks the pixels that the piece overlaps within a solid cell of the mask's mip pyramid. A negative tolerance also
/// marks pixels that the piece only touches.
void markOverlapped(const ShapeView& pixels, ShapeView::Node cell, const Convex& piece, double tolerance,
                    MaskPart& marks) {
  const Convex block = pixels.cover(cell);
  const bool isOverlapped = tolerance >= 0 ? overlaps(block, piece, tolerance)
                                           : separation(block, piece, Vec(0), -tolerance).distance <= -tolerance;
  if (!isOverlapped) return;
  const auto isCovered = [&](Vec corner) { return overlaps(piece, {corner}, std::abs(tolerance)); };
  if (cell.index == 0 || std::ranges::all_of(block.points(), isCovered)) {
    return fill(marks.mask, pixels.pixelsOf(cell).shifted(-marks.x, -marks.y), true);
  }
  pixels.forEachBranch(cell,
                       [&](ShapeView::Node quarter) { markOverlapped(pixels, quarter, piece, tolerance, marks); });
}

}  // namespace

void draw(Mask& mask, const PlacedShape& shape, Blend blend) {
  const ShapeView view(shape, Vec(0));
  if (view.mask != nullptr) return draw(mask, view.placedMask(), blend);
  if (view.isEmpty()) return;
  const double pixelSize = mask.pixelSize();
  const Box reach = view.box();
  PixelRect rect = mask.frame().cellsIn({reach.min / pixelSize, reach.max / pixelSize});
  // Some blend modes clear whatever the shape misses, so the draw must happen even if the shape is off the mask.
  if (rect.isEmpty()) rect = {{0, 1}, {0, 1}};
  const Vec corner = rect.box().min;

  Mask covered(rect.x.size(), rect.y.size(), pixelSize);
  const PlacedShape window{Shape::upright({corner * pixelSize, rect.box().max * pixelSize})};
  forEachNearPair(shape, window, Vec(0), [&](const ShapePair&, const Piece& piece, const Piece&) {
    if (piece.shape.isThin()) return true;
    const Box box = piece.shape.box();
    const Span rows = rect.y.cellsIn(box.min.y / pixelSize, box.max.y / pixelSize);
    for (int y = rows.begin; y < rows.end; y++) {
      const Interval row = rowOf(piece.shape, (y + samplePoint.y) * pixelSize);
      const double nudge = 0.5 - samplePoint.x;
      const Span columns = rect.x.centresIn(row.min / pixelSize + nudge, row.max / pixelSize + nudge);
      fill(covered, PixelRect{columns, {y, y + 1}}.shifted(-rect.x.begin, -rect.y.begin), true);
    }
    return true;
  });
  draw(mask, PlacedMask(covered, Placement::shift(corner * pixelSize)), blend);
}

std::optional<MaskPart> overlappedPixels(const PlacedShape& a, const PlacedShape& b) {
  const Mask& mask = store::get(store::masks, a.shape.handle);
  if (b.shape.kind == Kind::mask) {
    return overlappedPixels(PlacedMask(mask, a.placement), {store::get(store::masks, b.shape.handle), b.placement});
  }
  if (!overlaps(a, b)) return std::nullopt;
  const Vec size = mask.frame().box().max * mask.pixelSize();
  const PixelRect near = reachedCells(a.placement * Placement::from(Pose{.scale = size}), mask.frame(), b);
  MaskPart marks{Mask(std::max(near.x.size(), 0), std::max(near.y.size(), 0)), near.x.begin, near.y.begin};
  // A line along a seam between solid pixels overlaps the mask but no single pixel. For that case, a second pass marks
  // the pixels that are touched.
  for (const double share : {0.5, -1.0}) {
    forEachNearPair(a, b, a.placement.anchor, [&](const ShapePair& pair, const Piece& cell, const Piece& piece) {
      markOverlapped(pair.a, cell.node, piece.shape, share * pair.tolerance, marks);
      return true;
    });
    if (std::optional<MaskPart> kept = cropTight(marks, mask.pixelSize())) return kept;
  }
  return std::nullopt;
}

[[clang::minsize]] std::optional<MaskPart> sharedPixels(const PlacedShape& a, const PlacedShape& b, double pixelSize,
                                                        Vec& corner) {
  if (!overlaps(a, b)) return std::nullopt;
  const Box shared = ShapeView(a, Vec(0)).box() & ShapeView(b, Vec(0)).box();
  const Vec first = glm::floor(shared.min / pixelSize), size = glm::ceil(shared.max / pixelSize) - first;
  const int width = clampToInt(size.x, 0, maxMaskSide + 1), height = clampToInt(size.y, 0, maxMaskSide + 1);
  if (std::isnan(size.x + size.y) || !Mask::isValidSize(width, height)) unwindCall(Status::maskTooLarge);
  if (width == 0 || height == 0) return std::nullopt;
  corner = first * pixelSize;
  MaskPart both{Mask(width, height, pixelSize), 0, 0};
  Blend blend = Blend::over;
  for (PlacedShape shape : {a, b}) {
    shape.placement.anchor -= corner;
    draw(both.mask, shape, std::exchange(blend, Blend::in));
  }
  return cropTight(both, pixelSize);
}

PixelRect reachedCells(const Placement& a, const PixelRect& grid, const PlacedShape& b) {
  const ShapeView view(b, a.anchor);
  if (a.isCollapsed() || view.isEmpty()) return PixelRect::none();
  const Vec cells = grid.box().max;
  const Linear toCells = Linear(cells.x, 0, 0, cells.y) * a.inverseLinear(), rows = glm::transpose(toCells);
  const Convex cover = view.cover(view.root());
  Box box;
  for (int axis = 0; axis < 2; axis++) {
    const double scale = glm::length(rows[axis]), start = glm::dot(rows[axis], a.offset);
    const Interval projection = cover.along(rows[axis] / scale);
    // The margin keeps a box thinner than the round-off error from falling between two cells.
    const double margin = 1e-6 + coordinateTolerance * scale * std::max(view.reach, a.reach(1));
    box.min[axis] = projection.min * scale - start - margin;
    box.max[axis] = projection.max * scale - start + margin;
  }
  return grid.cellsIn(box);
}

}  // namespace hitmask
