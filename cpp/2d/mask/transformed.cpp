#include "2d/mask/transformed.hpp"

#include <cassert>

#include "2d/mask/block_overlap.hpp"
#include "2d/mask/pixel_overlap.hpp"
#include "2d/mask/scan.hpp"
#include "2d/mask/tiles.hpp"

namespace hitmask {
namespace {

/// Samples a few solid pixels of a, spread over the region, and tests whether any has its centre in a solid pixel of b.
/// This settles most deep overlaps for less than the cost of setting up the tiles.
bool probesHit(const Mask::Summary& a, const Mask::Summary& b, const GridRelation& relation, const PixelRect& region) {
  // Sample positions in sixteenths of the region, likeliest first.
  static constexpr std::array<std::array<std::uint8_t, 2>, 5> spots{{{8, 8}, {4, 6}, {12, 10}, {10, 4}, {6, 12}}};
  const auto isSolid = [](const Strips& pixels, int x, int y) { return (pixels[x >> 5][y] >> (x & 31) & 1) != 0; };
  const Box& boundsB = b.octagon.box;
#pragma clang loop unroll(disable)
  for (const auto [column, row] : spots) {
    const int x = region.x.begin + (region.x.size() * column >> 4), y = region.y.begin + (region.y.size() * row >> 4);
    if (!isSolid(a.levels[0], x, y)) continue;
    const simd::F64x2 centre = lanes(relation.pointInB(toVec(lanes({x, y}) + 0.5)));
    if (simd::any(~simd::as<simd::U32x4>((centre >= lanes(boundsB.min)) & (centre < lanes(boundsB.max))))) continue;
    const simd::I32x4 at = simd::wholeToInts(simd::floor(centre));
    if (isSolid(b.levels[0], at[0], at[2])) return true;
  }
  return false;
}

/// The descent of a's tiles against b, from the cells of a root tile that lie over a region.
struct Descent {
  const Mask &a, &b;
  const GridRelation& relation;
  const TileClassifier classifier;

  /// Whether those cells of the parent overlap b. Classifying all of its children before descending into any finds a
  /// deep overlap early, wherever it lies.
  bool overlaps(const Tile& parent, unsigned cells) const {
    const Siblings children = classifier.classifyChildren(parent, cells);
    if (children.hit.children() != 0) return true;
    const bool isFinal = classifier.isFinal(parent.level - 2);
    for (unsigned near = children.near.children(); near != 0; near &= near - 1) {
      const int child = std::countr_zero(near);
      const Tile tile = parent.child(child);
      const unsigned open = children.near.of[child], last = isFinal ? open & children.solid.of[child] : 0;
      for (unsigned exact = last; exact != 0; exact &= exact - 1) {
        if (blockOverlaps(tile.pixelsOf(std::countr_zero(exact)), b, relation)) return true;
      }
      if (open != last && overlaps(tile, open & ~last)) return true;
    }
    return false;
  }

  /// Classifies the children under those cells of the parent, and calls visit(parent, Siblings). Then goes on into the
  /// CellSets that it returns.
  template <class Visit>
  void visitAll(const Tile& parent, unsigned cells, const Visit& visit) const {
    const CellSets open = visit(parent, classifier.classifyChildren(parent, cells));
    forEachCell(open.children(), [&](int child) { visitAll(parent.child(child), open.of[child], visit); });
  }
};

}  // namespace

bool transformedOverlaps(const Mask& a, const Mask& b, const GridRelation& relation) {
  const Mask::Summary &summaryA = a.summary(), &summaryB = b.summary();
  const PixelRect region = relation.pixelsNear(summaryA, summaryB);
  if (region.isEmpty() || relation.isApart(summaryA, summaryB)) return false;
  if (probesHit(summaryA, summaryB, relation, region)) return true;
  const Tile root = Tile::around(region, 2);
  return Descent{a, b, relation, {a, b, relation, root.level}}.overlaps(root, occupiedCells(a, root, region));
}

double transformedOverlapArea(const Mask& a, const Mask& b, const GridRelation& relation) {
  const PixelRect region = relation.pixelsNear(a.summary(), b.summary());
  if (region.isEmpty()) return 0;
  const Tile root = Tile::around(region, 2);
  const Descent descent{a, b, relation, {a, b, relation, root.level}};
  const PixelCoverage coverage(relation);
  int whole = 0;
  double parts = 0, partsInB = 0;

  descent.visitAll(root, occupiedCells(a, root, region), [&](const Tile& parent, const Siblings& found) {
    const int level = parent.level - 2;
    assert(level >= 0);
    const CellSets open = found.near.without(found.covered);
    whole += (found.covered & found.solid).count() << 2 * level;
    found.covered.without(found.solid).forEach([&](int child, int cell) {
      whole += countIn(a, parent.child(child).pixelsOf(cell) & a.frame());
    });
    if (!descent.classifier.isFinal(level)) return open;
    if (level == 0 && descent.classifier.hasLikePixels()) {
      parts += coverage.area(parent, open, found);
    } else {
      (open & found.solid).forEach([&](int child, int cell) {
        partsInB += blockOverlapArea(parent.child(child).pixelsOf(cell), b, relation);
      });
    }
    return open.without(found.solid);
  });
  return whole + parts + partsInB * std::abs(glm::determinant(relation.toA));
}

MaskPart transformedOverlappedPixels(const Mask& a, const Mask& b, const GridRelation& relation) {
  const PixelRect region = relation.pixelsNear(a.summary(), b.summary());
  if (region.isEmpty()) return {Mask(0, 0, a.pixelSize())};
  const Tile root = Tile::around(region, 4);
  const Descent descent{a, b, relation, {a, b, relation, root.level}};
  const PixelOverlapTest pixelTest(relation);

  // The result lines up with a's strips and tiles, so that four rows are written at once without shifting. A write may
  // run into the padding below the last row, but only where a ends too, and so has no solid pixels.
  const auto widened = [](Span span, int multiple) {
    return Span{span.begin & -multiple, (span.end + multiple - 1) & -multiple};
  };
  const PixelRect frame = a.frame() & PixelRect{widened(region.x, 32), widened(region.y, 16)};
  MaskPart part{Mask(frame.x.size(), frame.y.size(), a.pixelSize()), frame.x.begin, frame.y.begin};
  const Strips source = a.pixels(), kept = part.mask.pixels();
  const auto keep = [=](int x, int y, simd::U32x4 rows) {
    Word* words = kept[(x - frame.x.begin) >> 5] + (y - frame.y.begin);
    simd::store(words, simd::load(words) | rows);
  };

  const auto keepBlock = [&](const PixelRect& block) {
    for (int x = block.x.begin; x < block.x.end; x += 32) {
      const Word columns = columnBits(block.x, x >> 5);
      for (int y = block.y.begin; y < block.y.end; y += 4) keep(x, y, simd::load(source[x >> 5] + y) & columns);
    }
  };
  const auto keepPixels = [&](int x, int y, const CellSets& pixels) {
    for (int half = 0; half < 2 && frame.x.contains(x) && frame.y.contains(y); half++, y += 8) {
      const simd::U16x8 rows = pixels.rows(half);
      keep(x, y, __builtin_convertvector(__builtin_shufflevector(rows, rows, 0, 1, 2, 3), simd::U32x4) << (x & 31));
      keep(x, y + 4, __builtin_convertvector(__builtin_shufflevector(rows, rows, 4, 5, 6, 7), simd::U32x4) << (x & 31));
    }
  };
  descent.visitAll(root, occupiedCells(a, root, region), [&](const Tile& parent, const Siblings& found) {
    if (parent.level > 2) {
      found.covered.forEach([&](int child, int cell) { keepBlock(parent.child(child).pixelsOf(cell) & frame); });
      return found.near.without(found.covered);
    }
    const CellSets open = found.near.without(found.covered).without(found.hit);
    CellSets overlapped = found.near.without(open);
    if (descent.classifier.hasLikePixels()) {
      pixelTest.addOverlapped(parent, open, found, overlapped);
    } else {
      open.forEach([&](int child, int cell) {
        overlapped.of[child] |= static_cast<unsigned>(blockOverlaps(parent.child(child).pixelsOf(cell), b, relation))
                                << cell;
      });
    }
    keepPixels(4 * parent.x, 4 * parent.y, overlapped);
    return CellSets{};
  });
  return part;
}

}  // namespace hitmask
