#pragma once

#include "query/volume.hpp"
#include "shape/figure.hpp"

namespace hitmask {

/// A tree of bounding shapes over a source, which it holds.
///
/// A compound's children are grouped as in its own tree. Any other shape is halved again and again, and each part gets
/// the bounding shape of just what lies in it.
class Hierarchy {
 public:
  struct Node {
    /// Set unless the envelope is empty.
    Shape volume;
    Envelope envelope;
    /// Two, or none.
    Vector<Node> children;
    /// False while it is being refitted, so that an abandoned call leaves that to the next.
    bool isFitted = false;
    /// At the top of a shape's nodes: how that shape was when they were fitted.
    Placement placement;
    Revision revision = 0;

    bool isEmpty() const { return envelope.hull.empty(); }
  };

  /// Shapes are halved down to that depth. A compound's groups may go deeper.
  Hierarchy(const PlacedShape& given, Volume chosen, int depth);
  Hierarchy(const Hierarchy&) = delete;
  Hierarchy& operator=(const Hierarchy&) = delete;
  ~Hierarchy() { store::release(source.shape); }

  const PlacedShape source;

  /// First refits the paths to the children of a compound that have changed.
  const Node& root();
  /// Goes up whenever that changes anything.
  int version() const { return refits; }

 private:
  /// Each returns whether it changed the node.
  bool follow(Node& node, const PlacedShape& shape, int depth) const;
  bool followGroup(Node& node, const Figure& compound, Figure::Node group, int depth) const;
  void halve(Node& node, const Rings& fragments, int depth) const;
  void fit(Node& node, Envelope envelope) const;

  Volume volume;
  int maxDepth;
  Node top;
  int refits = 0;
};

}  // namespace hitmask
