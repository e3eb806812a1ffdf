#pragma once

#include <bit>

#include "2d/geometry/convex.hpp"
#include "2d/shape/store.hpp"
#include "shared/leaves.hpp"

namespace hitmask {

/// A temporary view of a placed shape as a tree of convex pieces, which lets one traversal serve every kind of shape.
/// The tree is a BVH or, for a mask or a tilemap, a pyramid of cells; a convex shape is a single leaf.
///
/// Results are in the query frame: the world's axes, with the origin that the constructor is given. A query puts that
/// origin at its first shape's anchor, so that shapes far from the world's origin lose no precision.
class ShapeView {
 public:
  /// How the view is traversed, which can differ from the shape's Kind: a small convex polygon is `convex`.
  enum class Family : std::uint8_t { empty, convex, polygon, polyline, mask, tilemap, compound };

  /// A BVH node. For a mask or a tilemap, the fields hold a cell of the pyramid instead: level, column and row.
  using Node = BoxTree::Node;
  static constexpr int maxBranches = 4;

  /// Unwinds the call if the placement is out of range. The placed shape must outlive the view.
  ShapeView(const PlacedShape& source, Vec origin);

  const PlacedShape& placed;
  Family family = Family::empty;
  /// The transform from local coordinates (pixels, for a mask) to the query frame: shift + linear * point.
  Linear linear;
  Vec shift;
  /// The size that scales the tolerance: roughly the least width. A line uses its length, and a point infinity.
  double thickness = infinity;
  /// The largest magnitude involved in transforming the shape, which bounds the round-off error.
  double reach = 0;
  /// For the convex family, the entire shape in the query frame. For other families only its rounding is set.
  Convex whole;
  /// The shape's stored data. The pointer that matches its Kind is set, even if the family is `convex`.
  const Polygon* polygon = nullptr;
  const Polyline* polyline = nullptr;
  const Mask* mask = nullptr;
  const Tilemap* tilemap = nullptr;
  const Compound* compound = nullptr;

  bool isEmpty() const { return family == Family::empty; }
  /// Whether the leaves of the tree are shapes, and not convex pieces: true of a tilemap too.
  bool isCompound() const { return family >= Family::tilemap; }
  /// Of two views, a search takes apart the one of higher rank first. So a tilemap meets each child of a compound
  /// whole, and can tell its own seams from its outline.
  int rank() const { return std::max(0, static_cast<int>(family) - static_cast<int>(Family::mask)); }
  /// Whether the shape has no area: a point, or a segment or polyline with no radius.
  bool isThin() const {
    return family == Family::convex ? whole.isThin() : family == Family::polyline && !whole.rounding.isRound();
  }
  /// Whether the pieces share internal edges or joints (seams), along which a point or line can pass through the shape
  /// without overlapping any one piece. A tile shares such edges with its neighbours.
  bool hasSeams() const {
    if (family == Family::convex) return placed.isTile && whole.count >= 3;
    return family == Family::polygon || family == Family::mask || (family == Family::polyline && isThin());
  }
  PlacedMask placedMask() const { return {*mask, placed.placement}; }

  /// An AABB of the shape in the query frame. It may be loose.
  Box box() const;

  Node root() const;
  /// A cell of a mask is a leaf if it is one pixel, or entirely solid.
  bool isLeaf(Node node) const {
    if (family != Family::mask) return family == Family::tilemap ? node.index == 0 : node.isLeaf();
    const auto [level, x, y] = node;
    return level == 0 || (levels[level][x >> 4][y] >> (16 + (x & 15)) & 1) != 0;
  }

  /// Calls visit(Node) for each child node that is not empty.
  template <class Visit>
  [[gnu::always_inline]] void forEachBranch(Node node, Visit visit) const {
    const auto [level, x, y] = node;
    const bool isCell = family == Family::mask || family == Family::tilemap;
    unsigned branches = 3;
    if (family == Family::mask) {
      // Horizontal siblings share a word. Reading two rows is safe, since padding follows the last row.
      const int wordShift = level == 1 ? 5 : 4, bit = 2 * x & ((1 << wordShift) - 1);
      const Word* rows = levels[level - 1][2 * x >> wordShift] + std::ptrdiff_t{2} * y;
      branches = (rows[0] >> bit & 3) | (rows[1] >> bit & 3) << 2;
    } else if (isCell) {
      branches = tilemap->branchesOf(node);
    } else if (isCompound()) {
      branches = (tree->boxOf(node.left()).isEmpty() ? 0 : 1) | (tree->boxOf(node.right()).isEmpty() ? 0 : 2);
    }
    for (; branches != 0; branches &= branches - 1) {
      const int which = std::countr_zero(branches);
      visit(isCell ? Node{level - 1, 2 * x + (which & 1), 2 * y + (which >> 1)}
                   : (which == 0 ? node.left() : node.right()));
    }
  }

  /// A node's AABB in local coordinates, without the rounding. Not for the convex family.
  Box boxOf(Node node) const {
    if (family == Family::mask) return pixelsOf(node).box();
    return family == Family::tilemap ? tilemap->boxOf(node) : tree->boxOf(node);
  }
  PixelRect pixelsOf(Node cell) const {
    const auto [level, x, y] = cell;
    return PixelRect{{x << level, (x + 1) << level}, {y << level, (y + 1) << level}} & solid;
  }
  int itemAt(Node leaf) const { return family == Family::tilemap ? tilemap->cellAt(leaf) : tree->itemAt(leaf); }

  /// A leaf's convex piece in the query frame: either `whole`, or `scratch` after filling it. Not for a compound.
  const Convex& piece(Node leaf, Convex& scratch) const;
  /// A convex bound of a node in the query frame: its transformed AABB plus the rounding. For the convex family, the
  /// shape itself.
  Convex cover(Node node) const;
  /// A compound's child, or the tile in a tilemap's cell, placed in the world.
  PlacedShape child(int index) const;
  /// The first index from this one on that has a child, or -1.
  int nextChild(int index) const {
    if (family == Family::tilemap) return tilemap->nextTile(index);
    return index < std::ssize(compound->children()) ? index : -1;
  }

 private:
  void initLine(std::span<const Vec> points, double radius);
  void initEllipse(Vec centre, Vec radii, double rotation);
  void initRect(Vec corner, Vec size, double rotation);
  void initPolygon();
  void initPolyline();
  void initMask();
  void initTilemap();
  void initCompound();
  void setSize(double ownThickness, const Box& ownBox);

  const BoxTree* tree = nullptr;
  /// The mask's mip levels and the bounds of its solid pixels, copied from its summary.
  const Strips* levels = nullptr;
  PixelRect solid;
};

/// The penetration depth up to which two shapes count as touching rather than overlapping.
double touchTolerance(const ShapeView& a, const ShapeView& b);

}  // namespace hitmask
