#pragma once

#include "2d/mask/pixel_rect.hpp"
#include "base/sort_key.hpp"
#include "layout/item.hpp"

namespace hitmask {

/// Finds the circles that are within reach of another along x, whatever their heights.
///
/// The circles are in tiers of similar radius, each sorted by value. So the neighbours in a tier are a range of
/// positions, and a giant widens only the ranges of its own tier.
class CircleIndex {
 public:
  /// Ranges of neighbours start and end at multiples of this.
  static constexpr int blockSize = 8;

  struct Tier {
    Span positions;
    double maxRadius;
    /// 0 for the tier of the largest circles.
    int rank;
  };

  /// `members` has indices of circles. The index starts empty.
  CircleIndex(std::span<const Item> circles, std::span<const int> members, double leastGap);

  /// The members, in the order in which they must be added. Identical circles are adjacent, in order of index.
  std::span<const SortKey> order() const { return sorted; }
  /// Gives the circle the next position. Members may be skipped.
  void add(double value, double radius);
  void clear() {
    count = 0;
    ranges.clear();
  }

  /// About how many neighbours a circle has on average.
  double meanNeighbours() const;

  std::span<const Tier> tiers() const { return ranges; }
  /// The value at each position. The last block may be read in full.
  const double* values() const { return sortedValues.data(); }
  /// A range that holds the tier's circles that may come within the padding of the one at a position.
  [[gnu::always_inline]] Span neighbours(const Tier& tier, int position, double radius) const {
    const double* const all = values();
    const double value = all[position], reach = (radius + tier.maxRadius + padding) * (1 + 1e-9);
    int begin = (tier.positions.contains(position) ? position : find(tier, value)) & -blockSize,
        end = begin + blockSize;
    while (begin > tier.positions.begin && value - all[begin - 1] <= reach) begin -= blockSize;
    while (end < tier.positions.end && all[end] - value <= reach) end += blockSize;
    return {begin, end};
  }

 private:
  int tierOf(double radius) const;
  /// A position in the tier next to where the value belongs.
  int find(const Tier& tier, double value) const;

  double padding;
  double maxRadius = 0;
  bool hasTiers = false;
  Vector<SortKey> sorted;
  Vector<double> sortedValues;
  Vector<Tier> ranges;
  int count = 0;
};

}  // namespace hitmask
