#pragma once

#include <cstdint>

#include "broadphase/pairs.hpp"

namespace hitmask {

/// Finds the boxes that meet. It is built at once, and never changed.
///
/// Boxes of about one size share a level, whose cells are as large as the largest of them. Each is filed under the cell
/// of its corner, in a table that wraps round, so the grid needs no bounds.
class PairGrid {
 public:
  PairGrid() = default;
  /// Leaves out the members whose boxes are empty.
  PairGrid(Boxes boxes, std::span<const int> members);

  /// See base/memory.hpp.
  void keep();

  /// Adds each pair of members that meet, once, and a few that do not.
  void addOwnPairs(Boxes boxes, PairBatch& batch) const;
  /// Adds each pair of a member of each that meet. Pairs with a member whose box has changed since are unreliable.
  void addPairsWith(const PairGrid& other, Boxes boxes, PairBatch& batch) const;

  /// The cells that hold something.
  Vector<Box> cells(Boxes boxes) const;

 private:
  /// A box in 128ths of a cell, cut to 16 bits: its low corner, and minus its high one.
  using Stamp = std::array<std::uint16_t, 4>;

  struct Entry {
    int item;
    unsigned bucket;
  };

  struct Level {
    /// Of a stamp's units.
    Vec perUnit;
    /// One less than its number of buckets, which is a power of two.
    unsigned mask;
    /// From a bucket to the one below. Twice an odd number, so that no line of cells crowds into few buckets.
    unsigned stride;
    unsigned firstBucket;
    int count;

    unsigned bucketAt(unsigned column, unsigned row) const { return (row * stride + column) & mask; }
  };

  class Scanner;

  void addLevel(Vec largestBox, int count);
  bool chooseOneLevel(Boxes boxes, std::span<const int> members);
  void chooseLevels(Boxes boxes, std::span<const int> members, std::span<std::uint8_t> levelOfMember);
  std::span<const Entry> entriesOf(const Level& level) const;
  void addPairsAcross(const Level& own, const PairGrid& other, const Level& theirs, Boxes boxes,
                      PairBatch& batch) const;
  void lookUp(const Level& level, int item, Boxes boxes, PairBatch& batch) const;

  Vector<Level> levels;
  /// Where each bucket's entries begin.
  Vector<int> starts;
  Vector<Entry> entries;
  Vector<Stamp> stamps;
};

}  // namespace hitmask
