#pragma once

#include <array>

#include "layout/item.hpp"

namespace hitmask {

/// The placed items and the obstacles, in a hierarchical hash grid. Each level's cells are four times as wide as the
/// previous level's, and an entry goes in the level that suits its size.
class PlacedGrid {
 public:
  struct Entry {
    Vec position;
    double radius;
    double thickness;
    /// Empty for a circle.
    std::span<const Slab> slabs;
    Box box;
    int item;
    /// One slab around all of `slabs`, for an early out. Null unless there are many.
    const Slab* cover = nullptr;
    /// The next entry in the same hash bucket, and in the same level. -1 ends a list.
    int next = -1;
    int nextInGrid = -1;
  };

  /// The items only determine the cell size and capacity: none is added. Shapes that overlap along y by at most the
  /// slack count as touching.
  PlacedGrid(std::span<const Item> items, std::size_t obstacleCount, double leastGap, double leastSlack = 0);

  void add(const Item& item, int index, double height);
  /// The slab must outlive the grid.
  void addObstacle(const Slab& slab, double thickness);
  int count() const { return static_cast<int>(entries.size()); }

  /// The first height at which the item overlaps nothing, searching from `height` up (sign 1) or down (sign -1). With a
  /// spread, an entry counts only where it blocks every value from item.value to item.value + spread, so the result is
  /// a conservative bound for all those values.
  double firstFree(const Item& item, double height, int sign, double spread = 0) {
    return advance(item, height, sign, spread, false);
  }
  bool isFree(const Item& item, double height) { return advance(item, height, 1, 0, true) == height; }

  /// At least the entries whose AABBs come within the padding of the box. Some may be listed twice. The span is valid
  /// until the next search.
  std::span<const Entry* const> near(const Box& box);

 private:
  struct Grid {
    /// The reciprocal of the cell size.
    Vec perCell{0};
    /// The size of its largest entry.
    Vec reach{0};
    int count = 0;
    int first = -1;
    /// During a search, the farthest row visited so far, times the search's sign.
    double rowsDone = 0;
  };

  /// The interval of heights, times the search's sign, in which an entry may block the item. For two circles the
  /// interval is exact, and `entry` is null.
  struct Block {
    double from;
    double to;
    double slack;
    const Entry* entry;
    double passedAt;
  };

  void insert(Entry entry);
  std::size_t bucketOf(int level, Vec cell) const;
  void startSearch();
  /// Fills `gathered` with the entries near the box along x, from the rows that the box reaches and that this search
  /// has not yet visited.
  void gather(const Box& box, int sign);
  double advance(const Item& item, double height, int sign, double spread, bool stopsAtFirst);

  static constexpr int levelCount = 32;

  double padding;
  double minSlack;
  Vec cellSize{0};
  std::array<Grid, levelCount> grids;
  /// Bit i tells whether grid i has entries.
  unsigned levelsInUse = 0;
  Vector<Entry> entries;
  Vector<int> buckets;
  Vector<const Entry*> gathered;
  Vector<Block> blocks;
};

}  // namespace hitmask
