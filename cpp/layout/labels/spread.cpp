#include "layout/labels/spread.hpp"

#include "base/sort_key.hpp"

// Taking from each value the room that the items before it need leaves a sequence that only must not decrease. That is
// an isotonic regression, which pooling adjacent violators solves.
namespace hitmask {
namespace {

/// Shortens the steps between neighbours to a total of `room`: by the same length, unless that would change their
/// order.
void squeeze(std::span<double> steps, double room) {
  double total = 0, shortest = infinity;
  for (const double step : steps) {
    total += step;
    shortest = lesser(shortest, step);
  }
  if (total <= room) return;
  const double overlap = (total - room) / static_cast<double>(steps.size());
  for (double& step : steps) step = overlap <= shortest ? step - overlap : step * (room / total);
}

}  // namespace

Vector<double> spread(std::span<const double> values, std::span<const double> sizes, double padding, Interval limits) {
  Vector<double> centres(values.size(), notANumber);
  Vector<SortKey> order;
  for (int i = 0; i < std::ssize(values); i++) {
    if (!std::isnan(values[i] + sizes[i])) order.push_back({values[i], 0, i});
  }
  if (order.empty()) return centres;
  sortByKey(order);

  Interval ends{limits.min + sizes[order.front().index] / 2, limits.max - sizes[order.back().index] / 2};
  if (ends.isEmpty()) ends.min = ends.max = (limits.min + limits.max) / 2;
  Vector<double> offsets(order.size());
  for (std::size_t k = 1; k < order.size(); k++)
    offsets[k] = (sizes[order[k - 1].index] + sizes[order[k].index]) / 2 + padding;
  squeeze(std::span(offsets).subspan(1), ends.max - ends.min);
  for (std::size_t k = 1; k < order.size(); k++) offsets[k] += offsets[k - 1];

  struct Pool {
    double sum;
    int count;
    double mean() const { return sum / count; }
  };
  Vector<Pool> pools;
  for (std::size_t k = 0; k < order.size(); k++) {
    Pool pool{order[k].key - offsets[k], 1};
    for (; !pools.empty() && pools.back().mean() > pool.mean(); pools.pop_back())
      pool = {pool.sum + pools.back().sum, pool.count + pools.back().count};
    pools.push_back(pool);
  }
  std::size_t k = 0;
  for (const Pool& pool : pools) {
    const double start = greater(ends.min, lesser(pool.mean(), ends.max - offsets.back()));
    // An item that need not move keeps its value exactly.
    const bool stays = pool.count == 1 && start == pool.mean();
    for (int left = pool.count; left > 0; left--, k++)
      centres[order[k].index] = stays ? order[k].key : start + offsets[k];
  }
  return centres;
}

}  // namespace hitmask
