#pragma once

#include "broadphase/bvh_split.hpp"
#include "broadphase/pairs.hpp"
#include "broadphase/probe.hpp"

namespace hitmask {

/// A BVH over AABBs that are added, removed and moved, in 2D or 3D. Each node knows the collision filters under it.
///
/// A change only puts its item on a dirty list, which searches scan until that has cost as much as an update of the
/// tree. An update refits the tree around items that have moved, and reinserts those that have strayed. A subtree that
/// becomes unbalanced is rebuilt, as in a scapegoat tree, and so is the whole tree once it has become loose.
///
/// The caller keeps the AABBs, indexed by item. An item whose AABB is empty is never found. An unwound call leaves the
/// tree usable: see base/memory.hpp.
template <class Point>
class DynamicBvhOf {
 public:
  using Box = BoxOf<Point>;
  using Boxes = std::span<const Box>;

  /// Makes room for the items below `itemLimit`, so that insert(), remove() and noteMove() cannot fail.
  void reserve(std::size_t itemLimit);
  /// Adds an item, or changes one that is present. Two static items never make a pair.
  void insert(int item, FilterBits filter = {}, bool isStatic = false);
  /// Does nothing if the item is absent.
  void remove(int item);
  /// Call when an item's AABB changes.
  void noteMove(int item) {
    if ((flags[item] & isDirty) != 0) return;
    flags[item] |= isDirty | isChanged;
    dirty.pushUnchecked(item);
  }

  /// Visits, once each, the items that the probe wants and that are within its cutoff. The probe must not use the tree.
  void search(ProbeOf<Point>& probe, Boxes boxes);

  /// Adds, once each, the pairs whose AABBs meet and whose filters accept each other, and of which at least one item
  /// has been inserted or moved since endFrame(). Returns false if it gave up because the tree was too loose: the
  /// caller must discard the pairs and call again, which then succeeds.
  bool addPairs(Boxes boxes, PairBatch& batch);
  /// Call only after addPairs(), with no change in between.
  void endFrame();

 private:
  enum Flag : std::uint8_t {
    isChanged = 1,
    isMoving = 2,
    /// Nodes have these flags too. A pair needs a changed item and a moving one, so two nodes must have both flags
    /// between them.
    pairFlags = isChanged | isMoving,
    isPresent = 4,
    hasLeaf = 8,
    isDirty = 16,
    /// Removed since the last update. If it is present again, it is another item under the same number.
    wasRemoved = 32,
  };

  struct Node {
    /// These three are unions over the items below.
    Box box;
    FilterBits filter;
    std::uint8_t flags = 0;
    /// How the items were split. New items follow the same split.
    std::uint8_t coordinate = 0;
    int itemCount = 0;
    double value = 0;
    int parent = 0;
    /// A leaf's item, or the first of two adjacent children. In a free pair of nodes, the next such pair.
    int first = 0;

    bool isLeaf() const { return itemCount == 1; }
  };

  /// A child has at most 5/6 of its parent's items when one is added to it, and there are at most 2^22 items.
  static constexpr int maxDepth = 88;

  static int siblingOf(int node) { return ((node - 1) ^ 1) + 1; }
  bool needsLeaf(int item, Boxes boxes) const { return (flags[item] & isPresent) != 0 && !boxes[item].isEmpty(); }
  /// The cost of a rebuild, in items. It also looks at the flags of absent ones.
  std::size_t buildSize() const { return presentCount + flags.size() / 128; }
  /// How many more AABBs may be tested before the tree is rebuilt.
  std::int64_t testsLeft() const;

  bool isMostlyClean() const { return dirty.size() <= presentCount / 8; }

  void update(Boxes boxes);
  /// Returns false, with the work unfinished, if a rebuild is better.
  bool applyChanges(Boxes boxes);
  bool hasStrayed(int leaf, const Box& box) const;
  void attach(int item, Boxes boxes);
  void detach(int item);
  void rebuild(Boxes boxes);
  /// Returns what refitBelow() would.
  Point build(int index, std::span<SortKey> items, Boxes boxes);
  /// Frees the nodes under this one, and appends their items.
  void dismantle(int index, Vector<SortKey>& items);
  void freePair(int first) { nodes[first].first = std::exchange(firstFree, first); }

  void fitLeaf(Node& leaf, Boxes boxes) const;
  void join(Node& node);
  void refitAbove(int index);
  /// Returns the sum of the inner nodes' sizes, which tells how loose the tree is along each axis.
  Point refitBelow(Node& node, Boxes boxes);

  void pairWithin(const Node& node, PairBatch& batch);
  void pairAcross(const Node& a, const Node& b, PairBatch& batch);
  void clearChanges(Node& node);

  /// By item.
  KeptVector<std::uint8_t> flags;
  KeptVector<FilterBits> filters;
  KeptVector<int> leafOf;
  std::size_t presentCount = 0;

  /// The root, if there is one, and then pairs of siblings.
  KeptVector<Node> nodes;
  int firstFree = 0;

  /// Since the last update: the changed items, how many were added or removed, and how many were scanned.
  KeptVector<int> dirty;
  std::size_t turnover = 0;
  std::size_t scanned = 0;
  /// Whether a search since the last update has found most items unchanged, and so was served by the tree.
  bool hasPaidOff = true;
  /// Still set if an update was unwound. The next one then rebuilds.
  bool isUpdating = false;

  /// As of the last rebuild: the result of refitBelow(), the AABBs tested since, and whether the tree is still as
  /// built.
  Point builtSizes{0};
  std::int64_t tests = 0;
  bool isAsBuilt = true;
};

using DynamicBvh = DynamicBvhOf<Vec>;

}  // namespace hitmask
