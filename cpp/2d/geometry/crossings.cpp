#include "2d/geometry/crossings.hpp"

#include "base/sort_key.hpp"

namespace hitmask {

double crossingsBetween(const Rings& rings, double top, double bottom) {
  const Box box = boxAround(rings.points);
  // Snaps x to a grid far coarser than rounding error, so that collinear edges tie.
  const double rounder = 1e4 * greater(largest(box.min), largest(box.max));
  Vector<SortKey> order;
  for (int ring = 0; ring < rings.count(); ring++) {
    for (int to = rings.begin(ring), from = rings.ends[ring] - 1; to < rings.ends[ring]; from = to++) {
      const Vec start = rings.points[from], end = rings.points[to];
      if (!(lesser(start.y, end.y) <= top && top < bottom && bottom <= greater(start.y, end.y))) continue;
      const Vec xs =
          (start.x + (Vec(top, bottom) - start.y) / (end.y - start.y) * (end.x - start.x) + rounder) - rounder;
      order.push_back({xs[0], xs[1]});
    }
  }
  sortByKey(order);
  const int count = static_cast<int>(order.size());
  for (int place = 0; place < count; place++) order[place] = {order[place].tie, 0, place};
  sortByKey(order);

  // Counts inversions with a Fenwick tree: for each edge, those that end further left but started further right.
  Vector<int> passed(count + 1);
  double swaps = 0;
  for (const SortKey& edge : order) {
    for (int at = edge.index + 1; at <= count; at += at & -at) swaps += passed[at];
    for (int at = edge.index; at > 0; at -= at & -at) passed[at]++;
  }
  return swaps;
}

}  // namespace hitmask
