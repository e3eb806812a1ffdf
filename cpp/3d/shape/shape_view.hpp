#pragma once

#include "3d/geometry/convex.hpp"
#include "3d/shape/shape.hpp"
#include "shared/leaves.hpp"

namespace hitmask::dim3 {

/// A placed shape, prepared for one query as a BVH of convex pieces. Positions are relative to an origin that the query
/// picks, which keeps precision far from the world's origin.
class ShapeView {
 public:
  enum class Family : std::uint8_t { empty, convex, mesh, compound };
  static constexpr int maxBranches = 2;

  /// Unwinds the call if the placement is out of range. The placed shape must outlive the view.
  ShapeView(const PlacedShape& source, Vec origin);

  const PlacedShape& placed;
  Family family = Family::empty;
  /// With `shift`, the transform from the shape's local coordinates.
  const Linear& linear = placed.placement.linear;
  Vec shift;
  /// Roughly the smallest width; the length for a shape without volume; infinite for a point.
  double thickness = infinity;
  /// The largest magnitude involved in placing the shape, which sets the scale of rounding errors.
  double reach = 0;
  /// The whole shape, if it is convex.
  Convex whole;
  const Mesh* mesh = nullptr;
  const Compound* compound = nullptr;

  bool isEmpty() const { return family == Family::empty; }
  bool isConvex() const { return family == Family::convex; }
  bool isCompound() const { return family == Family::compound; }
  /// Of two views, a search takes apart the one of higher rank first.
  int rank() const { return static_cast<int>(isCompound()); }
  bool isSolidMesh() const { return mesh != nullptr && mesh->isSolid; }

  /// An AABB, which may be loose.
  Box box() const;

  TreeNode root() const { return tree != nullptr ? tree->root() : TreeNode{0, 0, 1}; }
  static bool isLeaf(TreeNode node) { return node.isLeaf(); }
  /// The node's AABB in local coordinates. Not for a convex shape.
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

  /// The leaf's convex piece: `whole`, or a mesh triangle written to `scratch`. Not for a compound.
  const Convex& piece(TreeNode leaf, Convex& scratch) const;
  /// A compound's child, placed in world space.
  PlacedShape child(int index) const;
  /// That index if a compound has such a child, or else -1.
  int nextChild(int index) const { return index < std::ssize(compound->children()) ? index : -1; }
  /// The Hit::part of a hit on the leaf.
  double partOf(TreeNode leaf) const {
    return placed.part < 0 && mesh != nullptr ? mesh->givenIndexOf(itemAt(leaf)) : placed.part;
  }

 private:
  void initLine(Vec from, Vec to, double radius);
  void initBox();
  void initHull();
  void initTree(const BoxTree& own, Family kind);
  void setSize(double ownThickness, const Box& ownBox);

  const BoxTree* tree = nullptr;
};

/// The penetration depth up to which two shapes count as touching rather than overlapping.
double touchTolerance(const ShapeView& a, const ShapeView& b);

}  // namespace hitmask::dim3
