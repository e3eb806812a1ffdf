#pragma once

#include <array>
#include <bit>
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
  using Box = typename Tree::Box;

  /// See base/memory.hpp.
  [[gnu::noinline]] void keep() {
    memory::keep(placedChildren.data());
    memory::keep(watcher.get());
    memory::keep(revisions.data());
    boxes().keep();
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
    watcher.reset(new (memory::allocate(sizeof(Watcher))) Watcher());
    keep();
    for (int index = 0; index < std::ssize(placedChildren); index++) {
      Editable* editable = editableOf(placedChildren[index].shape);
      if (editable != nullptr) watcher->reserve(index);
      watcher->watch(index, editable);
    }
    Vector<Revision> unchanged(2 * placedChildren.size() + 1);
    boxes() = builtTree();
    revisions = std::move(unchanged);
    prepareQuery = [](const CompoundBase& compound) { compound.keepTight(); };
    keep();
  }

  /// Moves a child. Unwinds the call, having changed nothing, if the child would be out of range.
  void place(int index, const decltype(Placed::placement)& placement) {
    refit(index, checkedBoxOf(Placed{placedChildren[index].shape, placement}));
    placedChildren[index].placement = placement;
    watcher->noteEdit();
    noteRevision(index, watcher->revision());
  }

  std::span<const Placed> children() const { return placedChildren; }

  /// The BVH, in the compound's local frame, first refitted to any changes in nested compounds. A mask's AABB covers
  /// its whole frame, not only its solid pixels.
  const Tree& tree() const {
    if (watcher->hasEdited() || refits > 0) prepareQuery(*this);
    return boxes();
  }
  /// The same as tree().box(), but it never rebuilds the tree, which allocates.
  Box box() const {
    catchUp();
    return boxes().box();
  }
  /// How many times the tree has been rebuilt because it was loose. Each time, its nodes take on other children.
  int regroupings() const { return rebuilds; }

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
  struct Release {
    void operator()(Watcher* released) const {
      std::destroy_at(released);
      memory::release(released);
    }
  };

  /// The cost of a build for each child. The unit is what one child that has moved far adds to one query.
  static constexpr std::int64_t buildCost = 32;

  Tree& boxes() const { return trees[rebuilds & 1]; }

  [[gnu::noinline, clang::minsize]] Tree builtTree() const {
    Vector<Box> childBoxes(placedChildren.size());
    for (std::size_t i = 0; i < childBoxes.size(); i++) childBoxes[i] = checkedBoxOf(placedChildren[i]);
    return Tree(childBoxes);
  }

  void refit(int child, const Box& box) const {
    boxes().refit(child, box);
    refits++;
    debt += 2 * buildCost;
  }

  /// Refits can leave the tree loose. That is checked once they, and the queries since, may have cost as much as a
  /// build.
  [[gnu::noinline, clang::minsize]] void keepTight() const {
    catchUp();
    debt += refits;
    // Adding 256 makes checks rare for a small compound, where they would cost more than they could save.
    if (debt <= buildCost * (std::ssize(placedChildren) + 256)) return;
    if (isLoose()) {
      (trees[~rebuilds & 1] = builtTree()).keep();
      rebuilds++;
      for (Revision& own : revisions) own = revisions[0];
    }
    refits = debt = 0;
  }

  /// Searches for some of the children. In a tight tree, a search enters one or two nodes on each level.
  [[clang::minsize]] bool isLoose() const {
    constexpr int samples = 15;
    const std::size_t count = placedChildren.size();
    int detours = 0;
    for (int i = 0; i < samples; i++)
      detours += detoursTo(checkedBoxOf(placedChildren[i * count / samples]), boxes().root());
    return detours > samples * 2 * static_cast<int>(std::bit_width(count));
  }

  /// How many inner nodes a search for the box enters, less two for each leaf that it finds.
  [[clang::minsize]] int detoursTo(const Box& box, TreeNode node) const {
    if ((boxes().boxOf(node) & box).isEmpty()) return 0;
    return node.isLeaf() ? -2 : 1 + detoursTo(box, node.left()) + detoursTo(box, node.right());
  }

  /// Refits the children that have been edited, and watches them again.
  [[gnu::noinline]] void catchUp() const {
    while (watcher->hasEdited()) {
      const int index = watcher->firstEdited();
      const Placed& child = placedChildren[index];
      refit(index, checkedBoxOf(child));
      noteRevision(index, revisionOf(child.shape));
      watcher->watch(index, editableOf(child.shape));
    }
  }

  [[gnu::noinline]] void noteRevision(int child, Revision latest) const {
    boxes().forEachAbove(child,
                         [&](TreeNode node) { revisions[node.index] = std::max(revisions[node.index], latest); });
  }

  /// Calls keepTight(). As a pointer that finish() sets, it leaves that code out of apps that make no compound.
  void (*prepareQuery)(const CompoundBase&) = nullptr;

  Vector<Placed> placedChildren;
  int depth = 1;
  int shapeCount = 0;
  /// A query may be walking the tree when it is rebuilt, so builds alternate between these two. A second rebuild needs
  /// an edit, which no query makes.
  mutable std::array<Tree, 2> trees;
  mutable int rebuilds = 0;
  /// Since the tree was last known to be tight: the refits, and the work that they may have cost.
  mutable std::int64_t refits = 0;
  mutable std::int64_t debt = 0;
  mutable Vector<Revision> revisions;
  /// Watches the children that can change. It is made by finish(), and stays in place when the compound is moved.
  std::unique_ptr<Watcher, Release> watcher;
};

}  // namespace hitmask
