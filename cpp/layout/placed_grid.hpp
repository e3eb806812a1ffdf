#pragma once

#include <array>

#include "layout/item.hpp"

namespace hitmask {

/// The placed items and the obstacles, in a hierarchical hash grid. Each level's cells are four times as wide as the
/// previous level's, and an entry goes in the level that suits its size.
///
/// Successive searches are mostly near each other, so the entries that one gathers are cached for the next.
class PlacedGrid {
 public:
  struct Entry {
    Outline outline;
    int item;
    /// The next entry in the same hash bucket, and in the same level. -1 ends a list.
    int next = -1;
    int nextInGrid = -1;
  };

  /// The items only determine the cell size and capacity: none is added. Shapes that overlap along y by at most the
  /// slack count as touching.
  PlacedGrid(std::span<const Item> items, std::size_t obstacleCount, double leastGap, double leastSlack = 0);

  /// The outline's slabs must outlive the grid.
  void add(const Outline& outline, int item);
  int count() const { return static_cast<int>(entries.size()); }
  double leastGap() const { return padding; }

  /// The first height at which the item overlaps nothing, searching from `height` up (sign 1) or down (sign -1).
  double firstFree(const Item& item, double height, int sign);
  bool isFree(const Item& item, double height);

  /// One step of such a search, for an outline that is given at height 0. Moves `height` past some entries, and returns
  /// whether it is then known to be free. Later steps of a search, by their `step`, look farther ahead.
  ///
  /// An entry counts only where it blocks the outline at every shift along x from 0 to `spread`, so the result is a
  /// conservative bound for all those shifts.
  bool advance(const Outline& moving, double spread, double& height, int sign, int step);
  /// Announces that the next searches will be in this range of x, so that they can share what is gathered.
  void focusOn(Interval xs) { focus = xs; }

  /// The entries whose AABBs come within the padding of the box. Some may be listed twice. The span is valid until the
  /// next search.
  std::span<const Entry* const> near(const Box& box);

 private:
  struct Grid {
    /// The reciprocal of the cell size.
    Vec perCell{0};
    /// The size of its largest entry.
    Vec reach{0};
    /// The bounds of its entries' min corners, which decide their cells.
    Box corners;
    int count = 0;
    int first = -1;
  };

  /// All the entries whose AABBs meet a region.
  struct Cache {
    Box region;
    Vector<const Entry*> entries;
  };

  std::size_t bucketOf(int level, unsigned column, unsigned row) const;
  /// Lists the entries roughly in the order in which a search of that sign meets them.
  void gather(Cache& cache, const Box& region, int sign);
  double passAll(const Cache& cache, const Outline& moving, double spread, double height, int sign) const;
  double slackBetween(const Outline& fixed, const Outline& moving) const;

  static constexpr int levelCount = 32;

  double padding;
  double minSlack;
  Vec cellSize{0};
  std::array<Grid, levelCount> grids;
  /// Bit i tells whether grid i has entries.
  unsigned levelsInUse = 0;
  Vector<Entry> entries;
  Vector<int> buckets;
  /// For searches up, and down.
  std::array<Cache, 2> caches;
  Interval focus;
};

}  // namespace hitmask
