#pragma once

#include "2d/geometry/convex.hpp"
#include "base/sort_key.hpp"

namespace hitmask {

/// When a dot fits equally well above and below, Observable Plot's dodge takes the place beside whichever neighbour its
/// interval tree reports first. This class reproduces enough of that tree to tell the order: a centred interval tree,
/// in which a subtree is rebuilt when one child gets over three quarters of the intervals.
class IntervalTreeOrder {
 public:
  /// Intervals are numbered as they are added.
  void add(Interval interval);
  int count() const { return static_cast<int>(entries.size()); }

  /// Whether interval `first` is reported before `second` by a query that starts at queryStart and finds both.
  bool comesBefore(int first, int second, double queryStart) const;

 private:
  struct Entry {
    Interval span;
    /// Orders equal intervals.
    int tieBreak;
    /// The next entry in the same node, or -1.
    int next = -1;
  };

  struct Node {
    double middle;
    std::array<int, 2> children{-1, -1};
    /// The number of intervals in the subtree.
    int count = 0;
    /// Head of the list of intervals that contain `middle`.
    int first = -1;
  };

  /// 0 or 1 for the child that the interval belongs under, 2 for the node itself.
  static int placeOf(const Node& node, Interval span) {
    return span.max < node.middle ? 0 : (span.min > node.middle ? 1 : 2);
  }
  int countOf(int node) const { return node < 0 ? 0 : nodes[node].count; }
  int insert(int node, int entry);
  void dismantle(int node, Vector<int>& freed);
  int build(std::span<int> members);

  Vector<Entry> entries;
  Vector<Node> nodes;
  Vector<int> spareNodes;
  int root = -1;
};

}  // namespace hitmask
