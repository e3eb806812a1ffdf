#include "2d/mask/block_overlap.hpp"

#include <array>

#include "2d/mask/scan.hpp"

namespace hitmask {
namespace {

/// The band between two opposite edges of the block, widened so that a pixel of b overlaps the band exactly when its
/// centre lies strictly within. That is the separating axis test for those edges, solved for a whole row at once.
class Band {
 public:
  Band(Span block, int axis, const GridRelation& relation) : perRow(relation.toA[1][axis]) {
    const double perColumn = relation.toA[0][axis];
    const double widening = (std::abs(perColumn) + std::abs(perRow)) / 2 - relation.toleranceA[axis];
    low = (block.begin - relation.cornerOfB[axis]) - widening;
    high = (block.end - relation.cornerOfB[axis]) + widening;
    // A band parallel to the rows contains all of a row or none of it. A tiny slope gives that without dividing by 0.
    constexpr double flat = 1e-250;
    columnsPerUnit = 1 / (std::abs(perColumn) < flat ? flat : perColumn);
    if (columnsPerUnit < 0) std::swap(low, high);
  }

  Span narrow(Span columns, int y) const {
    const double atRow = perRow * (y + 0.5);
    return columns.cellsIn((low - atRow) * columnsPerUnit + 0.5, (high - atRow) * columnsPerUnit - 0.5);
  }

 private:
  double perRow, low, high, columnsPerUnit;
};

/// The mean of clamp(x, 0, width) as x runs evenly from one value to another.
double meanClamped(double from, double to, double width) {
  const double low = std::min(from, to), high = std::max(from, to);
  if (high <= 0) return 0;
  if (low >= width) return width;
  if (low == high) return low;
  const double enters = std::max(low, 0.0), leaves = std::min(high, width);
  return ((leaves - enters) * (enters + leaves) / 2 + (high - leaves) * width) / (high - low);
}

/// One polygon edge's term, by Green's theorem, in the area that the polygon shares with the solid pixels of row y: the
/// integral along the edge of the solid length to its left.
double solidLeftOf(Vec from, Vec to, const Mask& mask, Span columns, int y) {
  const double top = std::max<double>(y, std::min(from.y, to.y)),
               bottom = std::min<double>(y + 1, std::max(from.y, to.y));
  if (top >= bottom) return 0;
  const auto xAt = [&](double height) { return from.x + (to.x - from.x) * ((height - from.y) / (to.y - from.y)); };
  const double upper = xAt(top), lower = xAt(bottom);
  double length = 0;
  forEachRun(mask, columns, y,
             [&](Span run) { length += meanClamped(upper - run.begin, lower - run.begin, run.size()); });
  return (from.y < to.y ? length : -length) * (bottom - top);
}

}  // namespace

bool blockOverlaps(const PixelRect& block, const Mask& b, const GridRelation& relation) {
  const Box box = relation.boxInB(block.box());
  const PixelRect near = b.summary().solid.cellsIn({box.min + relation.toleranceB, box.max - relation.toleranceB});
  if (near.isEmpty()) return false;
  const Band acrossX(block.x, 0, relation), acrossY(block.y, 1, relation);
  for (int y = near.y.begin; y < near.y.end; y++) {
    if (anyIn(b, {acrossY.narrow(acrossX.narrow(near.x, y), y), {y, y + 1}})) return true;
  }
  return false;
}

double blockOverlapArea(const PixelRect& block, const Mask& b, const GridRelation& relation) {
  const Box box = block.box();
  const PixelRect near = b.summary().solid.cellsIn(relation.boxInB(box));
  const std::array corners{relation.pointInB(box.min), relation.pointInB({box.max.x, box.min.y}),
                           relation.pointInB(box.max), relation.pointInB({box.min.x, box.max.y})};
  double area = 0;
  for (int y = near.y.begin; y < near.y.end; y++) {
    for (int edge = 0; edge < 4; edge++) area += solidLeftOf(corners[edge], corners[(edge + 1) & 3], b, near.x, y);
  }
  return std::abs(area);
}

}  // namespace hitmask
