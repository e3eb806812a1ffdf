#pragma once

#include <array>

#include "layout/item.hpp"

namespace hitmask {

/// The items and obstacles that are in place, in hashed grids: one for each fourfold step in size.
class PlacedGrid {
 public:
  struct Entry {
    Vec position;
    double radius;
    double thickness;
    /// None for a circle.
    std::span<const Slab> slabs;
    Box box;
    int item;
    /// Of a shape with many slabs.
    const Slab* cover = nullptr;
    /// In its cell, and in its grid.
    int next = -1;
    int nextInGrid = -1;
  };

  /// Sized for those items. Shapes that overlap by no more than the slack, along y, only touch.
  PlacedGrid(std::span<const Item> items, std::size_t obstacleCount, double leastGap, double leastSlack = 0);

  void add(const Item& item, int index, double height);
  /// The slab must outlive the field.
  void addObstacle(const Slab& slab, double thickness);
  int count() const { return static_cast<int>(entries.size()); }

  /// The first height from that one, up or down by the sign, at which the item is free. With a spread, the first at
  /// which no one thing blocks every value up to so much greater: so at most the answer for any of those values.
  double firstFree(const Item& item, double height, int sign, double spread = 0) {
    return advance(item, height, sign, spread, false);
  }
  bool isFree(const Item& item, double height) { return advance(item, height, 1, 0, true) == height; }

  /// The entries whose boxes come within the padding of that one. Some may be listed twice. It lasts until the next
  /// call.
  std::span<const Entry* const> near(const Box& box);

 private:
  struct Grid {
    Vec perCell{0};
    /// The size of its largest entry.
    Vec reach{0};
    int count = 0;
    int first = -1;
    /// During a search, the farthest row that it has looked in, times the sign.
    double rowsDone = 0;
  };

  /// Heights, times the sign, at which an entry may block the item. For two circles it does.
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
  /// Lists the entries of the rows that the box reaches and that are not yet done, if they are near it along x.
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
