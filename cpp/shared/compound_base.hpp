#pragma once

#include <cstdint>

#include "base/revision.hpp"
#include "base/status.hpp"
#include "broadphase/box_tree.hpp"

namespace hitmask {

/// What 2D and 3D compound shapes share: placed child shapes under a BVH of their AABBs.
///
/// Each dimension supplies these free functions. For a shape: compoundIn(), retainData() and canChange(), and for a
/// shape that can change, revisionOf() and ownBoxOf(). For a placed shape: checkedBoxOf().
template <class Placed>
class CompoundBase {
 public:
  using Tree = BoxTreeOf<typename Placed::Point>;

  /// See base/memory.hpp.
  [[gnu::noinline]] void keep() {
    memory::keep(placedChildren.data());
    memory::keep(watched.data());
    memory::keep(revisions.data());
    boxes.keep();
  }

  /// Unwinds the call, having changed nothing, if a limit would be passed.
  void add(const Placed& child) {
    const CompoundBase* nested = compoundIn(child.shape);
    if (nested != nullptr && nested->depth == maxNesting) unwindCall(Status::nestedTooDeep);
    // One compound may be a child many times over, so the count can grow much faster than the memory.
    const int added = nested != nullptr ? std::max(nested->shapeCount, 1) : 1;
    if (shapeCount + added > maxVertices) unwindCall(Status::tooManyShapes);
    checkedBoxOf(child);
    placedChildren.push_back(child);
    keep();
    shapeCount += added;
    if (nested != nullptr) depth = std::max(depth, nested->depth + 1);
    retainData(child.shape);
  }

  /// Builds the tree, once all children are added.
  void finish() {
    Vector<Box> childBoxes(placedChildren.size());
    Vector<Watched> changeable;
    for (int index = 0; index < std::ssize(placedChildren); index++) {
      const Placed& child = placedChildren[index];
      childBoxes[index] = checkedBoxOf(child);
      if (canChange(child.shape)) changeable.push_back({index, ownBoxOf(child.shape)});
    }
    Vector<Revision> unchanged(2 * childBoxes.size() + 1);
    boxes = Tree(childBoxes);
    watched = std::move(changeable);
    revisions = std::move(unchanged);
    keep();
  }

  /// Moves a child. Unwinds the call, having changed nothing, if the child would be out of range.
  void place(int index, const decltype(Placed::placement)& placement) {
    boxes.refit(index, checkedBoxOf(Placed{placedChildren[index].shape, placement}));
    placedChildren[index].placement = placement;
    noteRevision(index, ++latestRevision);
    noteChange();
  }

  std::span<const Placed> children() const { return placedChildren; }

  /// The BVH, in the compound's local frame, first refitted to any changes in nested compounds. A mask's AABB covers
  /// its whole frame, not only its solid pixels.
  [[gnu::noinline]] const Tree& tree() const {
    if (changesSeen == changes) return boxes;
    for (Watched& child : watched) {
      const Box ownBox = ownBoxOf(placedChildren[child.index].shape);
      if (ownBox == child.ownBox) continue;
      boxes.refit(child.index, checkedBoxOf(placedChildren[child.index]));
      child.ownBox = ownBox;
    }
    changesSeen = changes;
    return boxes;
  }

  /// The revision of the last change to anything under that BVH node, by default the root.
  [[gnu::noinline]] Revision revision(int node = 0) const {
    const Revision seen = std::exchange(revisionsSeen, latestRevision);
    for (std::size_t i = 0; i < watched.size() && seen != latestRevision; i++) {
      const Revision own = revisionOf(placedChildren[watched[i].index].shape);
      if (own > seen) noteRevision(watched[i].index, own);
    }
    return revisions[node];
  }

  /// Tells all compounds that the box of a mask or a compound may have changed.
  static void noteChange() { changes++; }

 private:
  using Box = typename Tree::Box;

  struct Watched {
    int index;
    Box ownBox;
  };

  [[gnu::noinline]] void noteRevision(int child, Revision latest) const {
    boxes.forEachAbove(child, [&](TreeNode node) { revisions[node.index] = std::max(revisions[node.index], latest); });
  }

  static inline std::uint64_t changes = 0;

  Vector<Placed> placedChildren;
  int depth = 1;
  int shapeCount = 0;
  mutable Tree boxes;
  /// The children that can change without this compound being told, and so are polled.
  mutable Vector<Watched> watched;
  mutable std::uint64_t changesSeen = 0;
  mutable Vector<Revision> revisions;
  mutable Revision revisionsSeen = 0;
};

}  // namespace hitmask
