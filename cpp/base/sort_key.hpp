#pragma once

#include <span>

#include "base/vector.hpp"

/// An item ordered by `key`, then `tie`, then `index`. Sorts and priority queues share this one type, so that the
/// module holds one copy of each algorithm.
namespace hitmask {

struct SortKey {
  double key = 0;
  double tie = 0;
  int index = 0;

  bool operator<(const SortKey& other) const {
    if (key != other.key) return key < other.key;
    return tie != other.tie ? tie < other.tie : index < other.index;
  }
};

/// Sorts in ascending order. Items whose keys are NaN end up anywhere.
void sortByKey(std::span<SortKey> items);
/// As std::nth_element: puts at `position` the item that sorting would, with the smaller items before it.
void selectByKey(std::span<SortKey> items, int position);

/// A priority queue that pops the smallest item first.
class SortKeyQueue {
 public:
  void reserve(std::size_t count) { heap.reserve(count); }
  bool isEmpty() const { return heap.empty(); }
  const SortKey& top() const { return heap.front(); }
  void push(const SortKey& item);
  SortKey pop();

 private:
  Vector<SortKey> heap;
};

}  // namespace hitmask
