#include "2d/query/fragments.hpp"

#include "2d/fit/rounding_hull.hpp"
#include "2d/mask/resample.hpp"
#include "2d/mask/scan.hpp"
#include "2d/shape/shape_view.hpp"

namespace hitmask {
namespace {

/// Adds a rectangle for each horizontal run of solid pixels, halving the resolution until at most maxRuns are needed.
void addRuns(const Mask& mask, const Linear& linear, Vec shift, int maxRuns, Rings& rings) {
  const int before = rings.count();
  const std::size_t pointsBefore = rings.points.size();
  for (int y = 0; y < mask.height() && rings.count() - before <= maxRuns; y++) {
    forEachRun(mask, mask.frame().x, y, [&](Span run) {
      const Convex square = Convex::around(PixelRect{run, {y, y + 1}}.box());
      for (const Vec corner : square.points()) rings.points.push_back(shift + linear * corner);
      rings.closeRing();
    });
  }
  if (rings.count() - before <= maxRuns) return;
  rings.ends.resize(before);
  rings.points.resize(pointsBefore);
  addRuns(downsample(mask, 2), linear * 2.0, shift, maxRuns, rings);
}

void addPieces(const ShapeView& view, ShapeView::Node node, const RoundingHull& roundingHull, Rings& rings) {
  if (!view.isLeaf(node)) {
    for (const ShapeView::Node branch : {node.left(), node.right()}) addPieces(view, branch, roundingHull, rings);
    return;
  }
  Convex scratch;
  const Convex& piece = view.piece(node, scratch);
  roundingHull.inflate(piece.points(), piece.rounding.map(), rings.points);
  rings.closeRing();
}

}  // namespace

Rings fragmentsOf(const PlacedShape& shape, int sidesOfCurve, int maxRuns) {
  Rings rings;
  const RoundingHull roundingHull(sidesOfCurve);
  forEachLeaf(shape, Vec(0), [&](const ShapeView& view) {
    if (view.mask != nullptr) return addRuns(*view.mask, view.linear, view.shift, maxRuns, rings);
    addPieces(view, view.root(), roundingHull, rings);
  });
  return rings;
}

}  // namespace hitmask
