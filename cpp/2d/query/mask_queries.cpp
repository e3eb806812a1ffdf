#include "2d/query/mask_queries.hpp"

#include "2d/mask/aligned.hpp"
#include "2d/mask/paint.hpp"
#include "2d/mask/scan.hpp"
#include "2d/mask/transformed.hpp"
#include "2d/query/mask_overlap.hpp"
#include "math/tolerance.hpp"

namespace hitmask {
namespace {

std::pair<const PlacedMask&, const PlacedMask&> coarserFirst(const PlacedMask& a, const PlacedMask& b) {
  const bool swaps = pixelArea(a) < pixelArea(b);
  return {swaps ? b : a, swaps ? a : b};
}

/// The grid relation for measuring an overlap that overlaps() has reported. Halving the tolerance ensures that
/// different round-off cannot lose that overlap.
GridRelation halfToleranceRelation(const PlacedMask& a, const PlacedMask& b) {
  GridRelation relation(a, b);
  relation.toleranceA /= 2;
  relation.toleranceB /= 2;
  return relation;
}

}  // namespace

bool overlaps(const PlacedMask& a, const PlacedMask& b) {
  return overlapsInlined(a, b);
}

double overlapArea(const PlacedMask& a, const PlacedMask& b) {
  if (!overlaps(a, b)) return 0;
  const auto [coarse, fine] = coarserFirst(a, b);
  const GridRelation relation = halfToleranceRelation(coarse, fine);
  const double pixels = areAligned(a, b) ? alignedOverlapArea(coarse.mask, fine.mask, relation.offset())
                                         : transformedOverlapArea(coarse.mask, fine.mask, relation);
  // Round-off can cancel the area of a sliver, which must stay positive to agree with overlaps().
  return pixelArea(coarse) * greater(pixels, epsilon * relation.toleranceA.x * relation.toleranceA.y);
}

std::optional<MaskPart> overlappedPixels(const PlacedMask& a, const PlacedMask& b) {
  if (!overlaps(a, b)) return std::nullopt;
  const GridRelation relation = halfToleranceRelation(a, b);
  const MaskPart loose = areAligned(a, b) ? alignedOverlappedPixels(a.mask, b.mask, relation.offset())
                                          : transformedOverlappedPixels(a.mask, b.mask, relation);
  return cropTight(loose, a.mask.pixelSize());
}

double area(const PlacedMask& shape) {
  return shape.placement.isCollapsed() ? 0 : shape.mask.count() * pixelArea(shape);
}

bool contains(const PlacedMask& shape, Vec point) {
  if (shape.placement.isCollapsed()) return false;
  const Linear toPixels = shape.placement.inverseLinear();
  const Vec at = toPixels * shape.placement.towards(Placement::shift(point));
  const Vec unit = unitSquareExtent(toPixels);
  const Vec margin = unit * touchTolerance(1 / largest(unit), greater(shape.reach(), largest(point)));
  return anyIn(shape.mask, shape.mask.frame().cellsIn({at - margin, at + margin}));
}

Box tightBounds(const PlacedMask& shape) {
  const PixelRect solid = shape.mask.tightBounds();
  if (solid.isEmpty() || shape.placement.isCollapsed()) return {};
  if (shape.placement.isAxisAligned()) return shape.placement.apply(solid.box());
  Box box;
  for (int y = solid.y.begin; y < solid.y.end; y++) {
    const PixelRect row{rowEnds(shape.mask, y), {y, y + 1}};
    if (!row.isEmpty()) box.include(shape.placement.apply(row.box()));
  }
  return box;
}

}  // namespace hitmask
