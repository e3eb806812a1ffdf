#pragma once

#include <array>

#include "2d/mask/grid_relation.hpp"
#include "2d/mask/tiles.hpp"

/// The exact tests of block_overlap.hpp in closed form, for pixels of a that are about the size of b's.
///
/// Such a pixel reaches only the pixel of b that holds its centre, and the eight neighbours of that one. It is
/// symmetric about its centre, so the same arithmetic serves two opposite neighbours, one in each SIMD lane.
///
/// Each test takes some of the pixels under a tile of level 2, and what TileClassifier found for that tile's children.
namespace hitmask {

/// A Vec with each coordinate in both lanes.
struct VecLanes {
  simd::F64x2 x, y;

  VecLanes(simd::F64x2 xs, simd::F64x2 ys) : x(xs), y(ys) {}
  explicit VecLanes(Vec v) : x{v.x, v.x}, y{v.y, v.y} {}
};

/// Where the centres of a's pixels lie in b's grid.
class PixelCentres {
 public:
  explicit PixelCentres(const GridRelation& grids);

  /// Calls visit(child, cell, Neighbourhood) for each of the pixels.
  template <class Visit>
  void forEach(const Tile& parent, const CellSets& pixels, const Siblings& found, Visit visit) const;

 private:
  const GridRelation& relation;
  /// From the first pixel of a tile to each.
  std::array<simd::F64x2, 16> offsets;
};

/// Finds the pixels that overlap b, by the separating axis test.
class PixelOverlapTest {
 public:
  explicit PixelOverlapTest(const GridRelation& relation);

  /// Adds those of the pixels that overlap b to the set.
  void addOverlapped(const Tile& parent, const CellSets& pixels, const Siblings& found, CellSets& overlapped) const;

 private:
  PixelOverlapTest(const GridRelation& relation, Vec reachInA);

  PixelCentres centres;
  /// How far a pixel reaches from its centre along b's axes.
  VecLanes reach;
  /// Steps between pixels of b, along a's axes. They are scaled so that centres 1 apart make pixels that only touch.
  VecLanes right, down;
};

/// Measures how much of the pixels b covers.
///
/// For one pixel, that follows from its shares in the four quadrants beyond the corners of b's middle pixel, and in the
/// four half-planes beyond its edges. Each share is a fan of triangles, from an apex that lies on all of the region's
/// borders to the parts of the pixel's edges that lie in the region.
class PixelCoverage {
 public:
  explicit PixelCoverage(const GridRelation& relation);

  /// In a's pixels.
  double area(const Tile& parent, const CellSets& pixels, const Siblings& found) const;

 private:
  /// In lane 0: to the right, below, below on the right, and above on the right. Lane 1 has their opposites.
  struct Regions {
    simd::F64x2 beyondX, beyondY, diagonal, antidiagonal;
  };

  /// Two opposite edges of a pixel, front and back, in b's grid and relative to the pixel's centre.
  struct EdgePair {
    EdgePair(const GridRelation& relation, int axis);

    /// Twice the areas of the triangles on these edges.
    Regions fans(VecLanes gaps) const;

    /// Whether the other fields have y negated, which makes x and y grow together along the edges.
    bool isMirrored;
    /// Its dot product with a point is 0.5 on the front edge, and -0.5 on the back edge.
    VecLanes normal{Vec(0)};
    /// The share of an edge that lies beyond a coordinate is `front` or `back`, less `perLength` times it, clamped.
    VecLanes front{Vec(0)}, back{Vec(0)}, perLength{Vec(0)};
  };

  PixelCentres centres;
  std::array<EdgePair, 2> edges;
};

}  // namespace hitmask
