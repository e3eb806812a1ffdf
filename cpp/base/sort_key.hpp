#pragma once

#include <span>

#include "base/vector.hpp"

/// Sorting and queueing by one type of key, so that the module holds one copy of each algorithm.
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

/// Items whose keys are NaN end up anywhere.
void sortByKey(std::span<SortKey> items);
/// Puts at that position the item that sorting would, with the lesser ones before it.
void selectByKey(std::span<SortKey> items, int position);

/// Least first.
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
