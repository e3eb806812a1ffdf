#pragma once

#include <memory>

#include "base/revision.hpp"
#include "base/status.hpp"
#include "broadphase/box_tree.hpp"

namespace hitmask {

/// What 2D and 3D compound shapes share: placed child shapes under a BVH of their AABBs.
///
/// Each dimension supplies these free functions. For a shape: compoundIn(), retainData() and editableOf(), and for a
/// shape that can change, revisionOf(). For a placed shape: checkedBoxOf().
template <class Placed>
class CompoundBase {
 public:
  using Tree = BoxTreeOf<typename Placed::Point>;

  /// See base/memory.hpp.
  [[gnu::noinline]] void keep() {
    memory::keep(placedChildren.data());
    memory::keep(watcher.get());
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
    watcher.reset(new (memory::allocate(sizeof(Watcher))) Watcher());
    keep();
    for (int index = 0; index < std::ssize(placedChildren); index++) {
      const Placed& child = placedChildren[index];
      childBoxes[index] = checkedBoxOf(child);
      Editable* editable = editableOf(child.shape);
      if (editable != nullptr) watcher->reserve(index);
      watcher->watch(index, editable);
    }
    Vector<Revision> unchanged(2 * childBoxes.size() + 1);
    boxes = Tree(childBoxes);
    revisions = std::move(unchanged);
    keep();
  }

  /// Moves a child. Unwinds the call, having changed nothing, if the child would be out of range.
  void place(int index, const decltype(Placed::placement)& placement) {
    boxes.refit(index, checkedBoxOf(Placed{placedChildren[index].shape, placement}));
    placedChildren[index].placement = placement;
    watcher->noteEdit();
    noteRevision(index, watcher->revision());
  }

  std::span<const Placed> children() const { return placedChildren; }

  /// The BVH, in the compound's local frame, first refitted to any changes in nested compounds. A mask's AABB covers
  /// its whole frame, not only its solid pixels.
  const Tree& tree() const {
    if (watcher->hasEdited()) catchUp();
    return boxes;
  }

  /// The revision of the last change to anything under that BVH node, by default the root.
  Revision revision(int node = 0) const {
    catchUp();
    return revisions[node];
  }

  /// What to watch for changes to this compound, or to anything nested in it.
  Editable& editable() const {
    // A child whose watch has fired would pass on no further edit.
    catchUp();
    return *watcher;
  }

 private:
  using Box = typename Tree::Box;

  struct Release {
    void operator()(Watcher* released) const {
      std::destroy_at(released);
      memory::release(released);
    }
  };

  /// Refits the children that have been edited, and watches them again.
  [[gnu::noinline]] void catchUp() const {
    while (watcher->hasEdited()) {
      const int index = watcher->firstEdited();
      const Placed& child = placedChildren[index];
      boxes.refit(index, checkedBoxOf(child));
      noteRevision(index, revisionOf(child.shape));
      watcher->watch(index, editableOf(child.shape));
    }
  }

  [[gnu::noinline]] void noteRevision(int child, Revision latest) const {
    boxes.forEachAbove(child, [&](TreeNode node) { revisions[node.index] = std::max(revisions[node.index], latest); });
  }

  Vector<Placed> placedChildren;
  int depth = 1;
  int shapeCount = 0;
  mutable Tree boxes;
  mutable Vector<Revision> revisions;
  /// Watches the children that can change. It is made by finish(), and stays in place when the compound is moved.
  std::unique_ptr<Watcher, Release> watcher;
};

}  // namespace hitmask
