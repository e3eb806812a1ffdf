#pragma once

#include <cstdint>

#include "3d/shape/mesh.hpp"
#include "broadphase/pairs.hpp"

namespace hitmask::dim3 {

/// The 3D broad phase: a dynamic BVH over AABBs that are added, removed and moved. It is refitted as they move, and
/// rebuilt once the traversals since the last build have cost several times as much as a build. It needs no world
/// bounds, and handles any mix of sizes.
class DynamicBvh {
 public:
  /// A pair is reported only if at least one item has changed this frame and at least one is moving (not static).
  enum Mark : std::uint8_t { isChanged = 1, isMoving = 2 };

  /// Indexed by item. Spare slots avoid a rebuild for each new item.
  KeptVector<Box> boxes;
  KeptVector<std::uint8_t> marks;

  /// Makes room for item indices below `itemLimit`, so that noteChange() cannot fail.
  void reserve(std::size_t itemLimit);
  /// Call after changing an item's box or marks.
  void noteChange(int item);
  /// Refits or rebuilds the tree as needed. The searches call this themselves.
  void synchronize();
  /// Clears isChanged on all items. Call synchronize() first.
  void endFrame();

  /// Adds, once each, the pairs whose boxes meet and whose marks qualify. Returns false if it gave up because the tree
  /// had become too loose: the caller must discard the pairs and call again, which rebuilds the tree.
  bool addPairs(PairBatch& batch);
  /// The items whose boxes `box` meets as it translates by `motion` times 0 to `limit`.
  Vector<int> along(const Box& box, Vec motion, double limit);

 private:
  void refitAll(TreeNode node);
  void pairWithin(TreeNode node, PairBatch& batch);
  void pairAcross(TreeNode a, TreeNode b, PairBatch& batch);
  bool isOverdue() const;

  BoxTree tree;
  /// For each node, the union of the marks under it.
  KeptVector<std::uint8_t> nodeMarks;
  /// The items that changed since the last refit, unless they are too many to list.
  KeptVector<int> pendingRefits;
  bool needsFullRefit = false;
  bool hasManyMarks = false;
  bool hasChangedSinceBuild = false;
  /// Node visits since the last build.
  std::int64_t visits = 0;
};

}  // namespace hitmask::dim3
