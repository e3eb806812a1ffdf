#pragma once

#include <cstdint>

#include "3d/shape/mesh.hpp"
#include "broadphase/pairs.hpp"

namespace hitmask::dim3 {

/// A tree over boxes that come, go and move. It is refitted to follow them, and built anew once the searches since the
/// last build have cost a few times what that does. It needs no bounds, and sizes do not matter to it.
class LiveTree {
 public:
  /// A pair matters if the two have both marks between them.
  enum Mark : std::uint8_t { isChanged = 1, isMoving = 2 };

  /// By item. Room for more than there are spares a build for each new one.
  KeptVector<Box> boxes;
  KeptVector<std::uint8_t> marks;

  /// Makes room for the items below that number, so that noteChange() cannot fail.
  void reserve(std::size_t itemLimit);
  /// After a change to an item's box or marks.
  void noteChange(int item);
  /// Refits or builds, as is due. Searches do this themselves.
  void catchUp();
  /// Takes the first mark off all. It must have caught up.
  void endFrame();

  /// Adds each pair that meets and matters, once. False if it stopped because the tree had grown too loose. Then it is
  /// built anew, and the caller starts again.
  bool addPairs(PairBatch& batch);
  /// The items whose boxes the box meets, at rest or on its way.
  Vector<int> along(const Box& box, Vec motion, double limit);

 private:
  void refitAll(TreeNode node);
  void pairWithin(TreeNode node, PairBatch& batch);
  void pairAcross(TreeNode a, TreeNode b, PairBatch& batch);
  bool isOverdue() const;

  BoxTree tree;
  /// By node: the marks of all under it.
  KeptVector<std::uint8_t> nodeMarks;
  /// The items that changed since the last refit, unless they are too many to list.
  KeptVector<int> waiting;
  bool isAllWaiting = false;
  bool hasManyMarks = false;
  bool hasChangedSinceBuild = false;
  /// Since the last build.
  std::int64_t visits = 0;
};

}  // namespace hitmask::dim3
