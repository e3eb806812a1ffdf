#pragma once

#include <cstring>

#include "base/revision.hpp"
#include "broadphase/box_tree.hpp"

/// Hierarchies of bounding shapes, in 2D or 3D.
namespace hitmask {

/// The order is that of the names in web/.
enum class Volume : std::uint8_t { upright, oriented, round, best };

template <class Source, class Envelope>
struct VolumeNode {
  using ShapeView = Source;
  using Placed = std::remove_cvref_t<decltype(ShapeView::placed)>;

  /// Set unless the envelope is empty.
  decltype(Placed::shape) volume;
  Envelope envelope;
  /// Two, or none.
  Vector<VolumeNode> children;
  /// False while it is being refitted, so that an unwound call leaves that to the next.
  bool isFitted = false;
  /// Of a shape, or of some children of a compound: how that was when they were fitted.
  decltype(Placed::placement) placement;
  Revision revision = 0;

  bool isEmpty() const { return envelope.hull.empty(); }

  // These two keep what they allocate, since the node is part of a lasting tree.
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

/// A tree of bounding shapes over a source, which it holds.
///
/// A compound's children are grouped as in its own tree. Any other shape is left to fitParts(node, view, volume,
/// depth), which halves it again and again.
template <class VolumeNode>
class VolumeTree {
 public:
  using Node = VolumeNode;
  using Placed = typename Node::Placed;

  /// Shapes are halved down to that depth. A compound's groups may go deeper.
  VolumeTree(const Placed& given, Volume chosen, int depth) : source(given), volume(chosen), maxDepth(depth) {
    retainData(source.shape);
  }
  VolumeTree(const VolumeTree&) = delete;
  VolumeTree& operator=(const VolumeTree&) = delete;
  ~VolumeTree() { releaseData(source.shape); }

  const Placed source;

  /// First refits the paths to the children of a compound that have changed.
  [[gnu::noinline]] const Node& root() {
    follow(top, source, maxDepth);
    return top;
  }

  /// Changes whenever the nodes do.
  Revision version() { return root().revision; }

 private:
  using ShapeView = typename Node::ShapeView;

  /// Calls refit(), unless the node stands as it is.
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

  void follow(Node& node, const Placed& shape, int depth) const {
    update(node, shape, canChange(shape.shape) ? revisionOf(shape.shape) : 0, [&] {
      const ShapeView view(shape, typename Placed::Point(0));
      if (view.isCompound()) return followGroup(node, view, view.root(), depth);
      node.children.clear();
      fitParts(node, view, volume, depth);
    });
  }

  void followGroup(Node& node, const ShapeView& compound, TreeNode group, int depth) const {
    if (group.isLeaf()) return follow(node, compound.child(compound.itemAt(group)), depth);
    update(node, compound.placed, compound.compound->revision(group.index), [&] {
      node.makeChildren();
      followGroup(node.children[0], compound, group.left(), depth - 1);
      followGroup(node.children[1], compound, group.right(), depth - 1);
      node.fit(joined(node.children[0].envelope, node.children[1].envelope), volume);
    });
  }

  Volume volume;
  int maxDepth;
  Node top;
};

}  // namespace hitmask
