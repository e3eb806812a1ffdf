#pragma once

#include "base/sort_key.hpp"
#include "layout/item.hpp"

namespace hitmask {

/// A placed circle, and the interval of offsets at which it blocks the circle being placed.
struct Blocker {
  Interval offsets;
  int item;
};

/// Finds free places for circles, in any order, by keeping them sorted by value and scanning all that are within reach
/// along x. That is faster than an OffsetTree unless each circle has very many neighbours.
class Neighbourhood {
 public:
  /// Circles that overlap along y by at most the slack count as touching.
  Neighbourhood(std::span<const Item> circles, const Sides& allowed, double leastGap, double leastSlack = 0);

  /// Whether circles have few enough neighbours for this to be faster than an OffsetTree.
  bool isWorthwhile() const;

  /// A circle's offsets to its first free places, up and down. A forbidden side has an infinite offset.
  Vec offsetsOf(int item);
  /// The blockers that the last call of offsetsOf() found.
  std::span<const Blocker> blockers() const { return {blocked.data(), blockedCount}; }
  void add(int item, double height) { heights[places[item].own] = height; }

 private:
  /// A circle's position in the arrays that are sorted by value.
  struct Place {
    int own;
    /// The range of its neighbours in those arrays.
    int begin;
    int end;
  };

  struct Bin {
    double reach;
    int first;
  };

  double firstFree(int sign, double binWidth, double slack);

  std::span<const Item> items;
  Sides sides;
  double padding;
  double minSlack;
  double minRadius = infinity;
  double meanRadius = 0;
  double meanNeighbours = 0;
  /// Indexed by item.
  Vector<Place> places;
  /// Sorted by value. The three arrays of numbers have one element of padding for SIMD loads. A height is NaN until its
  /// circle is placed.
  Vector<SortKey> sorted;
  Vector<double> values, radii, heights;
  Vector<Blocker> blocked;
  std::size_t blockedCount = 0;
  Vector<Bin> bins;
  Vector<int> nextInBin;
};

}  // namespace hitmask
