#include "layout/neighbourhood.hpp"

#include <utility>

#include "math/tolerance.hpp"

namespace hitmask {

using simd::F64x2;

[[clang::minsize]] Neighbourhood::Neighbourhood(std::span<const Item> circles, const Sides& allowed, double leastGap,
                                                double leastSlack)
    : items(circles),
      sides(allowed),
      padding(leastGap),
      minSlack(leastSlack),
      places(circles.size()),
      sorted(circles.size()),
      values(circles.size() + 1),
      radii(circles.size() + 1),
      heights(circles.size() + 1, notANumber) {
  const int count = static_cast<int>(items.size());
  double maxRadius = 0;
  for (int item = 0; item < count; item++) {
    sorted[item] = {items[item].value, items[item].radius, item};
    maxRadius = std::max(maxRadius, items[item].radius);
    minRadius = std::min(minRadius, items[item].radius);
    meanRadius += items[item].radius / count;
  }
  sortByKey(sorted);
  const double reach = (2 * maxRadius + padding) * (1 + 1e-9);
  int most = 0;
  for (int own = 0, begin = 0, end = 0; own < count; own++) {
    values[own] = sorted[own].key;
    radii[own] = sorted[own].tie;
    while (values[own] - sorted[begin].key > reach) begin++;
    while (end < count && sorted[end].key - values[own] <= reach) end++;
    places[sorted[own].index] = {own, begin, end};
    meanNeighbours += static_cast<double>(end - begin) / count;
    most = std::max(most, end - begin);
  }
  blocked.resize(most + 2);
  bins.resize(most + 2);
  nextInBin.resize(most + 2);
}

bool Neighbourhood::isWorthwhile() const {
  return meanNeighbours < 1400;
}

Vec Neighbourhood::offsetsOf(int item) {
  const Item& circle = items[item];
  const double rest = sides.restHeightOf(circle);
  Blocker* found = blocked.data();
  for (int at = places[item].begin, end = places[item].end; at < end; at += 2) {
    const F64x2 across = circle.value - simd::load<F64x2>(&values[at]);
    const F64x2 reach = padding + (circle.radius + simd::load<F64x2>(&radii[at]));
    const F64x2 half = __builtin_elementwise_sqrt(reach * reach - across * across);
    const F64x2 middle = simd::load<F64x2>(&heights[at]) - rest, from = middle - half, to = middle + half;
    // Branchless append: a circle that is out of reach or not yet placed gives NaN, and its entry is overwritten.
    *found = {{from[0], to[0]}, at};
    found += static_cast<int>(from[0] <= to[0]);
    *found = {{from[1], to[1]}, at + 1};
    found += static_cast<int>(from[1] <= to[1]);
  }
  blockedCount = found - blocked.data();
  for (Blocker& blocker : std::span(blocked.data(), found)) blocker.item = sorted[blocker.item].index;
  const double binWidth = (circle.radius + meanRadius + padding) / 2;
  const double slack = greater(minSlack, touchTolerance(2 * minRadius + padding, std::abs(rest)) / 2);
  return {sides.side == Side::negative ? infinity : firstFree(1, binWidth, slack),
          sides.side == Side::positive ? infinity : firstFree(-1, binWidth, slack)};
}

// Avoids a sort by binning the blockers by where they start. A bin that lies wholly behind the current offset counts as
// one blocker, which ends at the bin's `reach`.
[[gnu::noinline]] double Neighbourhood::firstFree(int sign, double binWidth, double slack) {
  const int count = static_cast<int>(blockedCount);
  const double perBin = 1 / binWidth;
  const auto spanOf = [&](int index) {
    const Interval& offsets = blocked[index].offsets;
    return sign > 0 ? Interval{offsets.min + slack, offsets.max} : Interval{slack - offsets.max, -offsets.min};
  };
  // Bin 0 is for blockers that start at a negative offset.
  const auto binOf = [&](double offset) { return floorWithin(offset * perBin + 1, 0, count + 1); };
  std::fill_n(bins.begin(), count + 2, Bin{0, -1});
  for (int index = 0; index < count; index++) {
    const Interval span = spanOf(index);
    Bin& bin = bins[binOf(span.min)];
    bin.reach = greater(bin.reach, span.max);
    nextInBin[index] = std::exchange(bin.first, index);
  }
  double offset = 0;
  for (int passed = 0;;) {
    const double before = offset;
    const int own = binOf(offset);
    for (; passed < own; passed++) offset = greater(offset, bins[passed].reach);
    if (offset > before + slack) continue;
    offset = before;
    for (int index = bins[own].first; index >= 0; index = nextInBin[index]) {
      if (spanOf(index).min < offset && offset < spanOf(index).max - slack) offset = spanOf(index).max;
    }
    if (offset == before) return offset;
  }
}

}  // namespace hitmask
