#pragma once

#include <span>

#include "base/vector.hpp"

/// Sorting and queueing by one type of key, so that the module holds one copy of each algorithm.
namespace hitmask {

struct Keyed {
  double key = 0;
  double tie = 0;
  int index = 0;

  bool operator<(const Keyed& other) const {
    if (key != other.key) return key < other.key;
    return tie != other.tie ? tie < other.tie : index < other.index;
  }
};

/// Items whose keys are NaN end up anywhere.
void sortKeyed(std::span<Keyed> items);
/// Puts at that position the item that sorting would, with the lesser ones before it.
void selectKeyed(std::span<Keyed> items, int position);

/// Least first.
class KeyedQueue {
 public:
  void reserve(std::size_t count) { heap.reserve(count); }
  bool isEmpty() const { return heap.empty(); }
  const Keyed& top() const { return heap.front(); }
  void push(const Keyed& item);
  Keyed pop();

 private:
  Vector<Keyed> heap;
};

}  // namespace hitmask
