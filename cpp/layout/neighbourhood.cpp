#include "layout/neighbourhood.hpp"

#include <utility>

#include "math/tolerance.hpp"

namespace hitmask {

using simd::F64x2;

[[clang::minsize]] Neighbourhood::Neighbourhood(std::span<const Item> circles, std::span<const int> members,
                                                const Sides& allowed, double leastGap, double leastSlack)
    : items(circles),
      sides(allowed),
      padding(leastGap),
      minSlack(leastSlack),
      index(circles, members, leastGap),
      positions(circles.size()),
      itemsAt(circles.size() + CircleIndex::blockSize),
      radii(circles.size() + CircleIndex::blockSize),
      heights(circles.size() + CircleIndex::blockSize, notANumber) {
  int position = 0;
  for (const SortKey& entry : index.order()) {
    const Item& circle = items[entry.index];
    index.add(circle.value, circle.radius);
    minRadius = std::min(minRadius, circle.radius);
    meanRadius += circle.radius / static_cast<double>(members.size());
    radii[position] = circle.radius;
    itemsAt[position] = entry.index;
    positions[entry.index] = position++;
  }
}

bool Neighbourhood::isWorthwhile() const {
  constexpr double maxMeanNeighbours = 1400;
  return index.meanNeighbours() < maxMeanNeighbours;
}

Vec Neighbourhood::offsetsOf(int item) {
  const Item& circle = items[item];
  const double rest = sides.restHeightOf(circle);
  blocked.clear();
  for (const CircleIndex::Tier& tier : index.tiers())
    addBlockers(circle, rest, index.neighbours(tier, positions[item], circle.radius));
  // There are only as many bins as blockers, so a single column needs wider bins to reach its top.
  const double size = circle.radius + meanRadius + padding;
  const double perBin = 1 / lesser(2 * size, greater(0.7 * size, farthest / static_cast<double>(blocked.size())));
  const double slack = greater(minSlack, touchTolerance(2 * minRadius + padding, std::abs(rest)) / 2);
  fillBins(perBin, slack);
  return {sides.side == Side::negative ? infinity : firstFree(0, perBin, slack),
          sides.side == Side::positive ? infinity : firstFree(1, perBin, slack)};
}

[[gnu::noinline]] void Neighbourhood::addBlockers(const Item& circle, double rest, Span neighbours) {
  blocked.reserve(blocked.size() + neighbours.size() + 2);
  Blocker* found = blocked.end();
  const double value = circle.value, radius = circle.radius, gap = padding;
  const double *const otherValues = index.values(), *const otherRadii = radii.data(), *const placed = heights.data();
  const int* const others = itemsAt.data();
  for (int at = neighbours.begin; at < neighbours.end; at += 2) {
    const F64x2 across = value - simd::load<F64x2>(otherValues + at);
    const F64x2 reach = gap + (radius + simd::load<F64x2>(otherRadii + at));
    const F64x2 half = __builtin_elementwise_sqrt(reach * reach - across * across);
    const F64x2 middle = simd::load<F64x2>(placed + at) - rest, from = middle - half, to = middle + half;
    // Branchless append: a circle that is out of reach or not yet placed gives NaN, and its entry is overwritten.
    const auto blocks = simd::as<simd::U32x4>(from <= to) & 1;
    simd::store(&found->offsets, __builtin_shufflevector(from, to, 0, 2));
    found->item = others[at];
    found += blocks[0];
    simd::store(&found->offsets, __builtin_shufflevector(from, to, 1, 3));
    found->item = others[at + 1];
    found += blocks[2];
  }
  blocked.resizeUnset(found - blocked.data());
}

/// Each blocker is listed on the side that its centre is on. On the other, it can only start at a negative offset,
/// which bin 0 is for.
[[gnu::noinline]] void Neighbourhood::fillBins(double perBin, double slack) {
  const int count = static_cast<int>(blocked.size());
  bins.resizeUnset(2 * blocked.size() + 4);
  nextInBin.resizeUnset(count);
  for (Bin& bin : bins) bin = {0, -1};
  Bin* const all = bins.data();
  int* const next = nextInBin.data();
  const Blocker* const found = blocked.data();
  const F64x2 lastBin = F64x2{1, 1} + static_cast<double>(count);
  F64x2 overRest{0, 0};
  for (int at = 0; at < count; at++) {
    // How far the blocker reaches down and up, and the same in the other order.
    const F64x2 ends = simd::load<F64x2>(&found[at].offsets) * F64x2{-1, 1}, swapped{ends[1], ends[0]};
    const F64x2 start = slack - simd::lesser(ends, swapped);
    const int bin =
        2 * clampToInts(simd::floor(start * perBin + 1), F64x2{0, 0}, lastBin)[0] + static_cast<int>(ends[0] > ends[1]);
    all[bin].reach = greater(all[bin].reach, simd::greater(ends, swapped)[0]);
    next[at] = std::exchange(all[bin].first, at);
    overRest = simd::greater(overRest, simd::lesser(ends, swapped));
  }
  for (int side = 0; side < 2; side++) all[side].reach = greater(all[side].reach, overRest[0]);
}

// Binning the blockers by where they start avoids a sort. A bin that lies wholly behind the current offset counts as
// one blocker, which ends at the bin's `reach`.
[[gnu::noinline]] double Neighbourhood::firstFree(int side, double perBin, double slack) const {
  const Bin *bin = &bins[side], *const last = bin + bins.size() - 2;
  for (double offset = 0, binEnd = 1;;) {
    F64x2 reached{offset, offset};
    for (; bin != last && binEnd <= reached[0] * perBin + 1; bin += 2, binEnd++)
      reached = simd::greater(reached, F64x2{bin->reach, bin->reach});
    const double before = reached[0] > offset + slack ? reached[0] : offset;
    offset = before;
    for (int at = bin->first; at >= 0; at = nextInBin[at]) {
      const Interval& offsets = blocked[at].offsets;
      const auto [from, to] = side == 0 ? offsets : Interval{-offsets.max, -offsets.min};
      if (from + slack < offset && offset < to - slack) offset = to;
    }
    if (offset == before) return offset;
  }
}

}  // namespace hitmask
