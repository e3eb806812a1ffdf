#pragma once

#include "3d/geometry/convex.hpp"
#include "3d/shape/shape.hpp"
#include "shared/leaves.hpp"

namespace hitmask::dim3 {

/// A placed shape, opened for one query as a tree of convex pieces. See the 2D ShapeView.
class ShapeView {
 public:
  enum class Family : std::uint8_t { empty, convex, mesh, compound };
  static constexpr int maxBranches = 2;

  /// Unwinds the call if the placement is out of range. The placed shape must outlive the view.
  ShapeView(const PlacedShape& source, Vec origin);

  const PlacedShape& placed;
  Family family = Family::empty;
  /// From the coordinates of its data.
  const Linear& linear = placed.placement.linear;
  Vec shift;
  /// About its least width; for one without volume, its length; infinite for a point.
  double thickness = infinity;
  /// The largest number that took part in placing it.
  double reach = 0;
  /// All of a convex view.
  Convex whole;
  const Mesh* mesh = nullptr;
  const Compound* compound = nullptr;

  bool isEmpty() const { return family == Family::empty; }
  bool isConvex() const { return family == Family::convex; }
  bool isCompound() const { return family == Family::compound; }
  bool isSolidMesh() const { return mesh != nullptr && mesh->isSolid; }

  /// Holds the view, and may be loose.
  Box box() const;

  TreeNode root() const { return tree != nullptr ? tree->root() : TreeNode{0, 0, 1}; }
  static bool isLeaf(TreeNode node) { return node.isLeaf(); }
  /// In the coordinates of its data. Not for a convex view.
  const Box& boxOf(TreeNode node) const { return tree->boxOf(node); }
  int itemAt(TreeNode leaf) const { return tree->itemAt(leaf); }

  /// Calls visit(TreeNode) for each branch that is not empty.
  template <class Visit>
  [[gnu::always_inline]] void forEachBranch(TreeNode node, Visit visit) const {
#pragma nounroll
    for (int side = 0; side < 2; side++) {
      const TreeNode branch = side == 0 ? node.left() : node.right();
      if (mesh != nullptr || !boxOf(branch).isEmpty()) visit(branch);
    }
  }

  /// Returns `whole`, or writes to the scratch and returns that. Not for a compound.
  const Convex& piece(TreeNode leaf, Convex& scratch) const;
  /// Of a compound, in the world.
  PlacedShape child(int index) const;

 private:
  void openLine(Vec from, Vec to, double radius);
  void openBox();
  void openHull();
  void openTree(const BoxTree& own, Family kind);
  void setSize(double ownThickness, const Box& ownBox);

  const BoxTree* tree = nullptr;
};

/// How deep two views may sink into each other and still only touch.
double touchTolerance(const ShapeView& a, const ShapeView& b);

}  // namespace hitmask::dim3
