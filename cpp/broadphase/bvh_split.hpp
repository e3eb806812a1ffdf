#pragma once

#include <span>

#include "base/sort_key.hpp"
#include "broadphase/filter_bits.hpp"
#include "math/box.hpp"

namespace hitmask {

/// Divides the items of a BVH node in two, as a k-d tree divides points. An item's coordinates are its AABB's min
/// corner, its max corner, its category and its collidesWith. So long boxes part from short ones with the same centre,
/// and bodies on one spot part by their filters.
template <class Point>
struct BvhSplitter {
  using Box = BoxOf<Point>;

  /// The first `lowCount` items have that coordinate at or below `value`, and the rest at or above.
  struct Split {
    int coordinate;
    double value;
    std::size_t lowCount;
  };

  /// Both are indexed by item.
  std::span<const Box> boxes;
  std::span<const FilterBits> filters;

  double coordinateOf(int item, int coordinate) const {
    if (coordinate >= category) return coordinate == category ? filters[item].category : filters[item].collidesWith;
    return simd::load<double>(reinterpret_cast<const char*>(&boxes[item]) + coordinate * sizeof(double));
  }

  /// Reorders two or more items, each named by `index`, and leaves at least a quarter of them on each side.
  Split split(std::span<SortKey> items) const {
    const int coordinate = bestCoordinate(items);
    // The mean takes one pass without branches, and is seldom far from the median.
    const double mean = setKeys(items, coordinate) / static_cast<double>(items.size());
    std::size_t lowCount = 0;
    for (SortKey& item : items) {
      std::swap(item.index, items[lowCount].index);
      lowCount += static_cast<std::size_t>(item.key < mean);
    }
    if (4 * std::min(lowCount, items.size() - lowCount) >= items.size()) return {coordinate, mean, lowCount};
    setKeys(items, coordinate);
    const std::size_t half = items.size() / 2;
    selectByKey(items, static_cast<int>(half));
    return {coordinate, items[half].key, half};
  }

 private:
  static constexpr int axes = Point::length(), category = 2 * axes, collidesWith = category + 1;

  /// Returns their sum.
  [[gnu::noinline]] double setKeys(std::span<SortKey> items, int coordinate) const {
    double sum = 0;
    for (SortKey& item : items) sum += item.key = coordinateOf(item.index, coordinate);
    return sum;
  }

  int bestCoordinate(std::span<const SortKey> items) const {
    Box mins, maxes;
    Point sizes(0);
    // A sample shows how the rest lie. The step is odd, so that it meets both of two kinds that alternate.
    const std::size_t step = items.size() / 16 | 1;
    for (std::size_t i = 0; i < items.size(); i += step) {
      const Box& box = boxes[items[i].index];
      mins.include(box.min);
      maxes.include(box.max);
      sizes += box.size();
    }
    const bool shareAPoint = !Box{mins.max, maxes.min}.isEmpty();
    for (int coordinate = category; shareAPoint && coordinate <= collidesWith; coordinate++) {
      const double first = coordinateOf(items[0].index, coordinate);
      for (const SortKey& item : items) {
        if (coordinateOf(item.index, coordinate) != first) return coordinate;
      }
    }
    // Spread is measured against the boxes' total size on that axis, since a split along long boxes leaves halves that
    // overlap. Adding part of the widest spread keeps flat boxes from being split along one axis only.
    const Point spread = greater(mins.size(), maxes.size());
    const Point gain = spread / (sizes * static_cast<double>(step) + (largest(spread) / 4 + 1e-300));
    int best = 0;
    for (int axis = 1; axis < axes; axis++) best = gain[axis] > gain[best] ? axis : best;
    return mins.size()[best] >= maxes.size()[best] ? best : axes + best;
  }
};

}  // namespace hitmask
