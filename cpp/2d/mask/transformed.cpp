#include "2d/mask/transformed.hpp"

#include "2d/mask/block_overlap.hpp"
#include "2d/mask/paint.hpp"
#include "2d/mask/scan.hpp"
#include "2d/mask/tiles.hpp"

namespace hitmask {
namespace {

/// Each classified tile leaves at most 16 children pending, and tiles have at most 9 levels.
constexpr int maxPendingTiles = 16 * 9;

template <class Visit>
void forEachCell(unsigned cells, Visit visit) {
  for (; cells != 0; cells &= cells - 1) visit(std::countr_zero(cells));
}

/// Classifies the tile, then recurses into the cells whose bits visit(tile, cells) returns.
template <class Visit>
void descend(const TileClassifier& classifier, const Tile& tile, const Visit& visit) {
  forEachCell(visit(tile, classifier.classify(tile)), [&](int cell) { descend(classifier, tile.child(cell), visit); });
}

/// Samples a few solid pixels of a, spread over the region, and tests whether any has its centre in a solid pixel of b.
/// This settles most deep overlaps for less than the cost of setting up the tiles.
bool probesHit(const Mask& a, const Mask& b, const GridRelation& relation, const PixelRect& region) {
  // Sample positions in sixteenths of the region, likeliest first.
  static constexpr std::array<std::array<std::uint8_t, 2>, 5> spots{{{8, 8}, {4, 6}, {12, 10}, {10, 4}, {6, 12}}};
  const Strips &pixelsA = a.pixels(), &pixelsB = b.pixels();
  const simd::F64x2 alongX = lanes(relation.toB[0]), alongY = lanes(relation.toB[1]);
  const simd::F64x2 firstCentre = lanes(relation.pointInB(Vec(0.5)));
  const simd::F64x2 before{-1, -1}, past = lanes({b.width(), b.height()});
#pragma clang loop unroll(disable)
  for (const auto [column, row] : spots) {
    const int x = region.x.begin + (region.x.size() * column >> 4), y = region.y.begin + (region.y.size() * row >> 4);
    if ((pixelsA[x >> 5][y] >> (x & 31) & 1) == 0) continue;
    const simd::F64x2 centre = firstCentre + alongX * static_cast<double>(x) + alongY * static_cast<double>(y);
    const simd::I32x4 at = clampToInts(simd::floor(centre), before, past);
    if (pixelsB.has(at[0] >> 5) && (pixelsB[at[0] >> 5][at[2]] >> (at[0] & 31) & 1) != 0) return true;
  }
  return false;
}

}  // namespace

bool transformedOverlaps(const Mask& a, const Mask& b, const GridRelation& relation) {
  const PixelRect region = relation.pixelsNear(a.summary().solid, b.summary().solid);
  if (region.isEmpty()) return false;
  if (relation.isApart(region, b.summary().solid)) return false;
  if (probesHit(a, b, relation, region)) return true;
  const Tile root = Tile::around(region);
  const TileClassifier classifier(a, b, relation, root.level);

  struct Pending {
    Tile tile;
    unsigned near;
    unsigned solid;
  };
  std::array<Pending, maxPendingTiles> pending;
  int count = 0;

  // Classifying all of a tile's children before descending into any finds a deep overlap early, wherever it lies.
  Tile parent{};
  unsigned siblings = 0;
  unsigned wanted = root.cellsOver(region);
  for (Tile tile = root;; wanted = ~0U) {
    const TileCells cells = classifier.classify(tile);
    if (cells.hit != 0) return true;
    pending[count] = {tile, cells.near & wanted, cells.solid};
    count += (cells.near & wanted) != 0 ? 1 : 0;

    while (siblings == 0) {
      if (count == 0) return false;
      const Pending& next = pending[--count];
      parent = next.tile;
      const unsigned last = classifier.isFinal(parent.level) ? next.solid : 0;
      for (unsigned exact = next.near & last; exact != 0; exact &= exact - 1) {
        if (blockOverlaps(parent.pixelsOf(std::countr_zero(exact)), b, relation)) return true;
      }
      siblings = next.near & ~last;
    }
    tile = parent.child(std::countr_zero(siblings));
    siblings &= siblings - 1;
  }
}

double transformedOverlapArea(const Mask& a, const Mask& b, const GridRelation& relation) {
  const PixelRect region = relation.pixelsNear(a.summary().solid, b.summary().solid);
  if (region.isEmpty()) return 0;
  const Tile root = Tile::around(region);
  const TileClassifier classifier(a, b, relation, root.level);
  double whole = 0, partsInB = 0;
  descend(classifier, root, [&](const Tile& tile, const TileCells& cells) {
    const unsigned open = cells.near & ~cells.covered, exact = classifier.isFinal(tile.level) ? open & cells.solid : 0;
    const double side = tile.pixelsOf(0).x.size();
    whole += std::popcount(cells.covered & cells.solid) * side * side;
    forEachCell(cells.covered & ~cells.solid, [&](int cell) { whole += countIn(a, tile.pixelsOf(cell) & a.frame()); });
    forEachCell(exact, [&](int cell) { partsInB += blockOverlapArea(tile.pixelsOf(cell), b, relation); });
    return open & ~exact;
  });
  return whole + partsInB * std::abs(glm::determinant(relation.toA));
}

MaskPart transformedOverlappedPixels(const Mask& a, const Mask& b, const GridRelation& relation) {
  const PixelRect region = relation.pixelsNear(a.summary().solid, b.summary().solid);
  if (region.isEmpty()) return {Mask(0, 0, a.pixelSize())};
  const Tile root = Tile::around(region);
  // Aligning the result with a strip of a lets words be copied without shifting.
  const int left = region.x.begin & ~31, top = region.y.begin;
  MaskPart part{Mask(region.x.end - left, region.y.size(), a.pixelSize()), left, top};
  descend(TileClassifier(a, b, relation, root.level), root, [&](const Tile& tile, const TileCells& cells) {
    if (tile.level > 0) {
      forEachCell(cells.covered, [&](int cell) {
        rewrite(part.mask, (tile.pixelsOf(cell) & region).shifted(-left, -top),
                [&](Word, Word, int strip, int y) { return a.pixels()[strip + (left >> 5)][top + y]; });
      });
      return cells.near & ~cells.covered;
    }
    unsigned kept = cells.covered | cells.hit;
    forEachCell(cells.near & ~kept,
                [&](int cell) { kept |= blockOverlaps(tile.pixelsOf(cell), b, relation) ? 1U << cell : 0; });
    if (kept == 0) return 0U;
    rewrite(part.mask, (PixelRect{{0, 4}, {0, 4}}.shifted(tile.x, tile.y) & region).shifted(-left, -top),
            [&](Word, Word, int, int y) { return (kept >> 4 * (top + y - tile.y) & 15) << (tile.x & 31); });
    return 0U;
  });
  return part;
}

}  // namespace hitmask
