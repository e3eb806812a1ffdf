#include "2d/query/fragments.hpp"

#include "2d/fit/rounding_hull.hpp"
#include "2d/mask/resample.hpp"
#include "2d/mask/scan.hpp"
#include "2d/shape/shape_view.hpp"

namespace hitmask {
namespace {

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

void addPieces(const Figure& figure, Figure::Node node, const PenTip& tip, Rings& rings) {
  if (!figure.isLeaf(node)) {
    for (const Figure::Node branch : {node.left(), node.right()}) addPieces(figure, branch, tip, rings);
    return;
  }
  Convex scratch;
  const Convex& piece = figure.piece(node, scratch);
  tip.trace(piece.points(), piece.pen.map(), rings.points);
  rings.closeRing();
}

}  // namespace

Rings fragmentsOf(const PlacedShape& shape, int sidesOfCurve, int maxRuns) {
  Rings rings;
  const PenTip tip(sidesOfCurve);
  forEachLeaf(shape, Vec(0), [&](const Figure& figure) {
    if (figure.mask != nullptr) return addRuns(*figure.mask, figure.linear, figure.shift, maxRuns, rings);
    addPieces(figure, figure.root(), tip, rings);
  });
  return rings;
}

}  // namespace hitmask
