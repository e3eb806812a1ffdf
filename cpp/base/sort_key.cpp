#include "base/sort_key.hpp"

#include <algorithm>

#include "base/scalar.hpp"

namespace hitmask {
namespace {

constexpr auto comesLater = [](const SortKey& a, const SortKey& b) { return b < a; };
constexpr std::size_t insertionSortLimit = 12;

[[gnu::noinline]] void insertionSort(std::span<SortKey> items) {
  for (std::size_t i = 1; i < items.size(); i++) {
    const SortKey item = items[i];
    std::size_t at = i;
    for (; at > 0 && item < items[at - 1]; at--) items[at] = items[at - 1];
    items[at] = item;
  }
}

/// `scratch` must have room for half of the items.
void mergeSort(std::span<SortKey> items, SortKey* scratch) {
  if (items.size() <= insertionSortLimit) return insertionSort(items);
  const std::size_t half = items.size() / 2;
  mergeSort(items.first(half), scratch);
  mergeSort(items.subspan(half), scratch);
  if (!(items[half] < items[half - 1])) return;
  std::ranges::copy(items.first(half), scratch);
  for (std::size_t left = 0, right = half, at = 0; left < half; at++) {
    items[at] = right < items.size() && items[right] < scratch[left] ? items[right++] : scratch[left++];
  }
}

}  // namespace

// A bucket sort with as many equal-width bins as items, which leaves little to compare. Each bin is merge sorted, so
// clustered keys still take O(n log n).
[[gnu::noinline]] void sortByKey(std::span<SortKey> items) {
  if (items.size() <= insertionSortLimit) return insertionSort(items);
  Vector<SortKey> scratch(items.begin(), items.end());
  double least = items[0].key, most = least;
  for (const SortKey& item : items) {
    least = lesser(least, item.key);
    most = greater(most, item.key);
  }
  const int last = static_cast<int>(items.size()) - 1;
  const double scale = last / (most - least);
  const auto binOf = [&](const SortKey& item) { return floorWithin((item.key - least) * scale, 0, last); };
  Vector<int> ends(items.size() + 1);
  for (const SortKey& item : scratch) ends[binOf(item) + 1]++;
  for (int bin = 0; bin < last; bin++) ends[bin + 1] += ends[bin];
  for (const SortKey& item : scratch) items[ends[binOf(item)]++] = item;
  for (int bin = 0, begin = 0; bin <= last; begin = ends[bin++]) {
    if (ends[bin] - begin > 1) mergeSort(items.subspan(begin, ends[bin] - begin), scratch.data());
  }
}

// Hoare's quickselect. Falls back to sorting if bad pivots make it take too many rounds.
[[gnu::noinline]] void selectByKey(std::span<SortKey> items, int position) {
  for (int low = 0, high = static_cast<int>(items.size()) - 1, rounds = 0; low < high; rounds++) {
    if (rounds == 64) return sortByKey(items.subspan(low, high + 1 - low));
    const SortKey pivot = items[position];
    int left = low, right = high;
    while (left <= right) {
      while (items[left] < pivot) left++;
      while (pivot < items[right]) right--;
      if (left <= right) std::swap(items[left++], items[right--]);
    }
    if (right < position) low = left;
    if (position < left) high = right;
  }
}

[[gnu::noinline]] void SortKeyQueue::push(const SortKey& item) {
  heap.push_back(item);
  std::push_heap(heap.begin(), heap.end(), comesLater);
}

[[gnu::noinline]] SortKey SortKeyQueue::pop() {
  std::pop_heap(heap.begin(), heap.end(), comesLater);
  const SortKey least = heap.back();
  heap.pop_back();
  return least;
}

}  // namespace hitmask
