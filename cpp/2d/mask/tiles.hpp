#pragma once

#include <array>

#include "2d/mask/grid_relation.hpp"
#include "2d/mask/tile.hpp"

/// Classifies the cells of mask a against mask b, sixteen at a time, under any affine transform.
///
/// A tile of a is matched with a mip level of b whose cells are about as large, so that it always falls within a window
/// of 8 x 8 of them. The window fits one SIMD vector, and the AABB of each of the tile's cells fits 8-bit fixed point,
/// so a few byte look-ups classify all sixteen. The AABBs are rounded outwards. A cell that they cannot decide becomes
/// a tile two levels down, or at level 0 goes to an exact test in pixel_overlap.hpp or block_overlap.hpp.
namespace hitmask {

/// What is known of the children of a tile. The sets of those that were not classified are empty.
struct Siblings {
  /// Cells that are all solid.
  CellSets solid;
  /// Cells that have a solid pixel and are close to solid pixels of b. No other cell overlaps b.
  CellSets near;
  /// Which cells of b in a child's window have a solid pixel. The cell (x, y) is bit (x + 8 y) mod 64.
  std::array<std::uint64_t, 16> windows;
  /// Cells that are all solid and certainly overlap b.
  CellSets hit;
  /// Cells that have a solid pixel and lie wholly within the solid pixels of b.
  CellSets covered;
};

/// A bit for each cell of the mask's tile that has a solid pixel, and that the region reaches into.
unsigned occupiedCells(const Mask& mask, const Tile& tile, const PixelRect& region);

class TileClassifier {
 public:
  TileClassifier(const Mask& a, const Mask& b, const GridRelation& relation, int topLevel);

  /// Whether solid cells of that level should go to the exact test: they are pixels, or so thin in b's grid that
  /// going down would tell little.
  bool isFinal(int level) const { return level == 0 || !footprintAt(level).isThick; }

  /// Whether the pixels of a suit pixel_overlap.hpp: the windows at level 0 hold pixels of b, and a's are not specks.
  bool hasLikePixels() const { return levelShift <= 0 && thinness < 1000; }

  /// Classifies the tiles that subdivide those cells of the parent. Siblings go together because they share most of the
  /// set-up, and because a processor overlaps their work if no branch waits on one before the next can start.
  Siblings classifyChildren(const Tile& parent, unsigned cells) const {
    return parent.level - 2 + std::max(levelShift, 0) == 0 ? classifyAll<true>(parent, cells)
                                                           : classifyAll<false>(parent, cells);
  }

 private:
  using U8x16 = simd::U8x16;

  /// Fixed point: a cell of b has this many steps per side, so a window has 256.
  static constexpr int stepBits = 5, steps = 1 << stepBits;
  static constexpr int maxTileLevel = 16;

  /// Two boxes for each of a tile's 16 cells, along one axis of b, in steps from the min corner of the tile's AABB: the
  /// cell's AABB, and a square that lies well inside the cell.
  struct Lanes {
    U8x16 low, innerLow, innerHigh, high;
  };

  /// How a tile maps into b's grid. The cells of both masks double with each level, so one footprint serves all levels,
  /// except those that would need cells of b finer than its pixels.
  struct Footprint {
    Lanes x, y;
    /// Maps cells of a to steps.
    Linear perCell;
    Vec tileCorner;
    /// Whether a cell is thick enough in b's grid to hold an inner square.
    bool isThick;
  };

  static void setFootprint(Footprint& footprint, const GridRelation& relation, int levelShift);
  static Lanes makeLanes(double perColumn, double perRow, std::uint8_t innerReach);

  const Footprint& footprintAt(int level) const { return footprints[level + levelShift >= 0 ? 0 : 1 + level / 2]; }

  /// `arePixels` says that the cells of both masks are at level 0, which lets the compiler drop the other levels' code.
  template <bool arePixels>
  Siblings classifyAll(const Tile& parent, unsigned cells) const;

  const Mask::Summary& summaryA;
  const Mask::Summary& summaryB;
  /// Level k of a is matched with level k + levelShift of b.
  int levelShift;
  /// The largest extent of a pixel of b, in pixels of a.
  double thinness;
  /// a's origin, in steps of b's level 0.
  Vec originInB;
  std::array<Footprint, 2 + maxTileLevel / 2> footprints;
};

}  // namespace hitmask
