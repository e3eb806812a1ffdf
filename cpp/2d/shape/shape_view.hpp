#pragma once

#include <bit>

#include "2d/geometry/convex.hpp"
#include "2d/shape/store.hpp"
#include "shared/leaves.hpp"

namespace hitmask {

/// A placed shape, opened for one query as a tree of convex pieces.
///
/// Its results are in a frame that has the world's directions and any origin. A query puts that origin at its first
/// shape's anchor, so that far-off positions lose nothing.
class ShapeView {
 public:
  enum class Family : std::uint8_t { empty, convex, polygon, polyline, mask, compound };

  /// A node of a BoxTree. For a mask, a cell of its pyramid: the level, the column and the row.
  using Node = BoxTree::Node;
  static constexpr int maxBranches = 4;

  /// Unwinds the call if the placement is out of range. The placed shape must outlive the view.
  ShapeView(const PlacedShape& source, Vec origin);

  const PlacedShape& placed;
  Family family = Family::empty;
  /// From the coordinates of its data, which for a mask are pixels.
  Linear linear;
  Vec shift;
  /// About its least width; for a line, its length; infinite for a point.
  double thickness = infinity;
  /// The largest number that took part in placing it.
  double reach = 0;
  /// All of a convex view. Of the others it holds only the rounding.
  Convex whole;
  /// The one for its kind is set, whatever its family.
  const Polygon* polygon = nullptr;
  const Polyline* polyline = nullptr;
  const Mask* mask = nullptr;
  const Compound* compound = nullptr;

  bool isEmpty() const { return family == Family::empty; }
  bool isCompound() const { return family == Family::compound; }
  /// Points and lines of no width.
  bool isThin() const {
    return family == Family::convex ? whole.isThin() : family == Family::polyline && !whole.rounding.isRound();
  }
  /// Whether a thin shape can pass between its pieces without overlapping any of them.
  bool hasSeams() const {
    return family == Family::polygon || family == Family::mask || (family == Family::polyline && isThin());
  }
  PlacedMask placedMask() const { return {*mask, placed.placement}; }

  /// Holds the view, and may be loose.
  Box box() const;

  Node root() const;
  bool isLeaf(Node node) const {
    if (family != Family::mask) return node.isLeaf();
    const auto [level, x, y] = node;
    return level == 0 || (levels[level][x >> 4][y] >> (16 + (x & 15)) & 1) != 0;
  }

  /// Calls visit(Node) for each branch that is not empty.
  template <class Visit>
  [[gnu::always_inline]] void forEachBranch(Node node, Visit visit) const {
    const auto [level, x, y] = node;
    const bool isCell = family == Family::mask;
    unsigned branches = 3;
    if (isCell) {
      // Two cells side by side share a word, and a row of padding lies below the last.
      const int wordShift = level == 1 ? 5 : 4, bit = 2 * x & ((1 << wordShift) - 1);
      const Word* rows = levels[level - 1][2 * x >> wordShift] + std::ptrdiff_t{2} * y;
      branches = (rows[0] >> bit & 3) | (rows[1] >> bit & 3) << 2;
    } else if (isCompound()) {
      branches = (tree->boxOf(node.left()).isEmpty() ? 0 : 1) | (tree->boxOf(node.right()).isEmpty() ? 0 : 2);
    }
    for (; branches != 0; branches &= branches - 1) {
      const int which = std::countr_zero(branches);
      visit(isCell ? Node{level - 1, 2 * x + (which & 1), 2 * y + (which >> 1)}
                   : (which == 0 ? node.left() : node.right()));
    }
  }

  /// In the coordinates of its data, without the rounding. Not for a convex view.
  Box boxOf(Node node) const { return family == Family::mask ? pixelsOf(node).box() : tree->boxOf(node); }
  PixelRect pixelsOf(Node cell) const {
    const auto [level, x, y] = cell;
    return PixelRect{{x << level, (x + 1) << level}, {y << level, (y + 1) << level}} & solid;
  }
  int itemAt(Node leaf) const { return tree->itemAt(leaf); }

  /// Returns `whole`, or writes to the scratch and returns that. Not for a compound.
  const Convex& piece(Node leaf, Convex& scratch) const;
  /// The placed box of a node, with the rounding.
  Convex cover(Node node) const;
  /// Of a compound, in the world.
  PlacedShape child(int index) const;

 private:
  void openLine(std::span<const Vec> points, double radius);
  void openEllipse(Vec centre, Vec radii, double rotation);
  void openRect(Vec corner, Vec size, double rotation);
  void openPolygon();
  void openPolyline();
  void openMask();
  void openCompound();
  void setSize(double ownThickness, const Box& ownBox);

  const BoxTree* tree = nullptr;
  /// From the mask's summary.
  const Strips* levels = nullptr;
  PixelRect solid;
};

/// How deep two views may sink into each other and still only touch.
double touchTolerance(const ShapeView& a, const ShapeView& b);

}  // namespace hitmask
