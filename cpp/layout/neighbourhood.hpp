#pragma once

#include "layout/circle_index.hpp"

namespace hitmask {

/// A placed circle, and the interval of offsets at which it blocks the circle being placed.
struct Blocker {
  Interval offsets;
  int item;
};

/// Finds free places for circles, in any order, by scanning all that are within reach along x. That is faster than an
/// OffsetTree unless each circle has very many neighbours.
class Neighbourhood {
 public:
  /// `members` has the indices of the circles to place. Circles that overlap along y by at most the slack count as
  /// touching.
  Neighbourhood(std::span<const Item> circles, std::span<const int> members, const Sides& allowed, double leastGap,
                double leastSlack = 0);

  /// Whether circles have few enough neighbours for this to be faster than an OffsetTree.
  bool isWorthwhile() const;

  /// A circle's offsets to its first free places, up and down. A forbidden side has an infinite offset.
  Vec offsetsOf(int item);
  /// The blockers that the last call of offsetsOf() found.
  std::span<const Blocker> blockers() const { return blocked; }
  void add(int item, double height) {
    heights[positions[item]] = height;
    farthest = greater(farthest, std::abs(height - items[item].baseline));
  }

 private:
  /// The blockers on one side that start in one range of offsets.
  struct Bin {
    /// The farthest offset that any of them blocks.
    double reach;
    /// The head of their list in `nextInBin`, or -1.
    int first;
  };

  void addBlockers(const Item& circle, double rest, Span neighbours);
  void fillBins(double perBin, double slack);
  double firstFree(int side, double perBin, double slack) const;

  std::span<const Item> items;
  Sides sides;
  double padding;
  double minSlack;
  double minRadius = infinity;
  double meanRadius = 0;
  /// The greatest distance of a placed circle from its baseline.
  double farthest = 0;
  CircleIndex index;
  /// Each item's position in the index.
  Vector<int> positions;
  /// By position, padded to whole blocks. A height is NaN until its circle is placed.
  Vector<int> itemsAt;
  Vector<double> radii, heights;
  Vector<Blocker> blocked;
  /// Even bins are for the upper side, and odd ones for the lower.
  Vector<Bin> bins;
  Vector<int> nextInBin;
};

}  // namespace hitmask
