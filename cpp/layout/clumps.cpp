#include "layout/clumps.hpp"

#include "base/sort_key.hpp"

namespace hitmask {

[[clang::minsize]] void spreadTies(std::span<Item> items, double padding, double tolerance) {
  const int total = static_cast<int>(items.size());
  Vector<SortKey> order(items.size());
  for (int item = 0; item < total; item++) order[item] = {items[item].baseline, items[item].value, item};
  sortByKey(order);
  for (int begin = 0, end = 0; begin < total; begin = end) {
    const double baseline = order[begin].key, first = order[begin].tie;
    const auto sizeOf = [&](int at) { return items[order[at].index].box().size() + padding; };
    const auto isOnBaseline = [&](int at) { return at >= 0 && at < total && order[at].key == baseline; };
    // Values within a sixteenth of an item's width are as good as tied.
    const double tied = lesser(sizeOf(begin).x / 16, tolerance / 4);
    Vec sizes = sizeOf(end++);
    while (isOnBaseline(end) && order[end].tie - first <= tied) sizes += sizeOf(end++);
    const int count = end - begin;
    if (count < 3) continue;

    // The clump may reach halfway to where its neighbours add up to half its own count.
    const double middle = (first + order[end - 1].tie) / 2, width = sizes.x / count;
    double reach = lesser(tolerance - (middle - first), std::sqrt(0.28 * sizes.x * sizes.y / count) - width / 2);
    for (const int neighbour : {begin - count / 2, end - 1 + count / 2}) {
      if (isOnBaseline(neighbour)) reach = lesser(reach, (std::abs(order[neighbour].tie - middle) - width) / 2);
    }
    if (!(reach > 0)) continue;
    // Dots in columns this far apart interlock.
    const double pitch = lesser(0.867 * width, 2 * reach), columns = std::floor(2 * reach / pitch) + 1;
    for (int at = begin; at < end; at++) {
      // This curve is close to the quantiles of a semicircle.
      const double rank = (2 * (at - begin) + 1.0) / count - 1, square = rank * rank;
      const double column = std::floor((rank * (0.785 + 0.215 * square * square) + 1) / 2 * columns);
      items[order[at].index].value = middle + (column - (columns - 1) / 2) * pitch;
    }
  }
}

}  // namespace hitmask
