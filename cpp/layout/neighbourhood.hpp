#pragma once

#include "base/sort_key.hpp"
#include "layout/item.hpp"

namespace hitmask {

/// The offsets at which a placed circle is in the way of another.
struct Blocker {
  Interval offsets;
  int item;
};

/// Circles by value, for placing them in any order. It looks at all the neighbours of each, so it is quicker than a
/// Frontier until they are very many.
class Neighbourhood {
 public:
  /// Shapes that overlap by no more than the slack, along y, only touch.
  Neighbourhood(std::span<const Item> circles, const Sides& allowed, double leastGap, double leastSlack = 0);

  bool isWorthwhile() const;

  /// A circle's offsets to its first free places, up and down. A side that it may not take is infinitely far.
  Vec offsetsOf(int item);
  /// What was in the way of the last one asked about.
  std::span<const Blocker> blockers() const { return {blocked.data(), blockedCount}; }
  void add(int item, double height) { heights[places[item].own] = height; }

 private:
  struct Place {
    int own;
    /// Its neighbours.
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
  /// By item.
  Vector<Place> places;
  /// By value, with one to spare. A height is NaN until that circle is placed.
  Vector<SortKey> sorted;
  Vector<double> values, radii, heights;
  Vector<Blocker> blocked;
  std::size_t blockedCount = 0;
  Vector<Bin> bins;
  Vector<int> nextInBin;
};

}  // namespace hitmask
