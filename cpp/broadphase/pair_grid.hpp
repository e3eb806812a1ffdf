#pragma once

#include <cstdint>

#include "broadphase/pairs.hpp"

namespace hitmask {

/// A broad phase that finds overlapping AABBs with a hierarchical hash grid. It is immutable once built.
///
/// AABBs of similar size share a level, whose cells are as large as the largest of them. Each AABB is stored once, in
/// the cell of its min corner. Cells map to buckets in a table that wraps around, so the grid needs no bounds.
class PairGrid {
 public:
  PairGrid() = default;
  /// `members` are the indices of the boxes to insert. Empty boxes are left out.
  PairGrid(Boxes boxes, std::span<const int> members);

  /// See base/memory.hpp.
  void keep();

  /// Adds each overlapping pair of members once, plus a few false positives.
  void addOwnPairs(Boxes boxes, PairBatch& batch) const;
  /// Adds each overlapping pair of a member of this grid and a member of `other`, plus a few false positives. Pairs
  /// with a member whose box has changed since the build are unreliable.
  void addPairsWith(const PairGrid& other, Boxes boxes, PairBatch& batch) const;

  /// The occupied cells.
  Vector<Box> cells(Boxes boxes) const;

 private:
  /// An AABB in units of 1/128 of a cell, modulo 2^16: (min.x, min.y, -max.x, -max.y). Negating the max corner makes
  /// the overlap test the same comparison in all four lanes.
  using QuantizedBox = std::array<std::uint16_t, 4>;

  struct Entry {
    int item;
    unsigned bucket;
  };

  struct Level {
    /// Quantized units per world unit, along each axis.
    Vec perUnit;
    /// The number of buckets, which is a power of two, minus one.
    unsigned mask;
    /// The bucket offset from a cell to the cell below. Twice an odd number, so that no line of cells crowds into few
    /// buckets.
    unsigned stride;
    unsigned firstBucket;
    int count;

    unsigned bucketAt(unsigned column, unsigned row) const { return (row * stride + column) & mask; }
  };

  class Scanner;

  void addLevel(Vec largestBox, int count);
  bool chooseOneLevel(Boxes boxes, std::span<const int> members, std::span<std::uint8_t> levelOfMember);
  void chooseLevels(Boxes boxes, std::span<const int> members, std::span<std::uint8_t> levelOfMember);
  std::span<const Entry> entriesOf(const Level& level) const;
  void addPairsAcross(const Level& own, const PairGrid& other, const Level& theirs, Boxes boxes,
                      PairBatch& batch) const;

  Vector<Level> levels;
  /// For each bucket, the index of its first entry. `entries` and `quantizedBoxes` are parallel, sorted by bucket.
  Vector<int> starts;
  Vector<Entry> entries;
  Vector<QuantizedBox> quantizedBoxes;
};

}  // namespace hitmask
