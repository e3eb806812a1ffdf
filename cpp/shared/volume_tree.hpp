#pragma once

#include <cstring>

#include "base/revision.hpp"
#include "broadphase/box_tree.hpp"

/// Bounding-volume hierarchies, in 2D or 3D.
namespace hitmask {

/// The kind of bounding volume: an AABB, an OBB, a circle or sphere, or whichever of those is smallest.
enum class Volume : std::uint8_t { upright, oriented, round, best };

template <class Source, class Envelope>
struct VolumeNode {
  using ShapeView = Source;
  using Placed = std::remove_cvref_t<decltype(ShapeView::placed)>;

  /// The bounding volume. Set unless the envelope is empty.
  decltype(Placed::shape) volume;
  Envelope envelope;
  /// Two children, or none.
  Vector<VolumeNode> children;
  /// False during a refit, so that if the call is unwound, the next call refits the node again.
  bool isFitted = false;
  /// The placement and revision of the node's shape, or group of compound children, when the node was fitted.
  decltype(Placed::placement) placement;
  Revision revision = 0;
  /// For a group of a compound's children: the compound's regroupings() when it was fitted.
  int regroupings = 0;

  bool isEmpty() const { return envelope.hull.empty(); }

  // fit() and makeChildren() call memory::keep() on what they allocate, since the tree outlives the call.
  [[gnu::noinline]] void fit(Envelope around, Volume kind) {
    if (!around.hull.empty()) volume = volumeAround(around, kind);
    envelope = std::move(around);
    memory::keep(envelope.hull.data());
  }
  [[gnu::noinline]] void makeChildren() {
    children.resize(2);
    memory::keep(children.data());
  }
};

/// A BVH of bounding volumes over a source shape, to which it holds a reference.
///
/// A compound's children are grouped as in the compound's own tree. Any other shape goes to fitParts(node, view,
/// volume, depth), which splits it in two recursively.
template <class VolumeNode>
class VolumeTree {
 public:
  using Node = VolumeNode;
  using Placed = typename Node::Placed;

  /// Shapes are split down to `depth`. A compound's groups of children may go deeper.
  VolumeTree(const Placed& given, Volume chosen, int depth) : source(given), volume(chosen), maxDepth(depth) {
    retainData(source.shape);
  }
  VolumeTree(const VolumeTree&) = delete;
  VolumeTree& operator=(const VolumeTree&) = delete;
  ~VolumeTree() { releaseData(source.shape); }

  const Placed source;

  /// The root, after refitting the paths to any compound children that have changed.
  [[gnu::noinline]] const Node& root() {
    if (const auto* compound = compoundIn(source.shape)) {
      // Each use counts as a query of the compound, which rebuilds its tree if that is loose.
      compound->tree();
      if (std::exchange(regroupings, compound->regroupings()) != compound->regroupings()) top.isFitted = false;
    }
    refitShape(top, source, maxDepth);
    return top;
  }

  /// Changes whenever the nodes do.
  Revision version() {
    const Revision edits = root().revision;
    return edits + regroupings;
  }

 private:
  using ShapeView = typename Node::ShapeView;

  /// Calls refit(), unless the node is already fitted for this placement and revision.
  template <class Refit>
  static void update(Node& node, const Placed& shape, Revision revision, const Refit& refit) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a false difference only costs a refit
    const bool isPlacedAlike = std::memcmp(&node.placement, &shape.placement, sizeof shape.placement) == 0;
    if (node.isFitted && isPlacedAlike && node.revision == revision) return;
    node.isFitted = false;
    refit();
    node.placement = shape.placement;
    node.revision = revision;
    node.isFitted = true;
  }

  void refitShape(Node& node, const Placed& shape, int depth) const {
    update(node, shape, canChange(shape.shape) ? revisionOf(shape.shape) : 0, [&] {
      const ShapeView view(shape, typename Placed::Point(0));
      if (view.family == ShapeView::Family::compound) return refitGroup(node, view, view.root(), depth);
      node.children.clear();
      fitParts(node, view, volume, depth);
    });
  }

  void refitGroup(Node& node, const ShapeView& compound, TreeNode group, int depth) const {
    if (group.isLeaf()) return refitShape(node, compound.child(compound.itemAt(group)), depth);
    update(node, compound.placed, compound.compound->revision(group.index), [&] {
      const int latest = compound.compound->regroupings();
      if (std::exchange(node.regroupings, latest) != latest) node.children.clear();
      node.makeChildren();
      refitGroup(node.children[0], compound, group.left(), depth - 1);
      refitGroup(node.children[1], compound, group.right(), depth - 1);
      node.fit(joined(node.children[0].envelope, node.children[1].envelope), volume);
    });
  }

  Volume volume;
  int maxDepth;
  /// Those of the source, if it is a compound, at the last refit.
  int regroupings = 0;
  Node top;
};

}  // namespace hitmask
