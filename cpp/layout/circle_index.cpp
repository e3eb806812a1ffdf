#include "layout/circle_index.hpp"

#include <bit>

namespace hitmask {

CircleIndex::CircleIndex(std::span<const Item> circles, std::span<const int> members, double leastGap)
    : padding(leastGap), sortedValues(members.size() + blockSize) {
  sorted.resizeUnset(members.size());
  double minRadius = infinity;
  for (std::size_t i = 0; i < members.size(); i++) {
    const Item& circle = circles[members[i]];
    // The secondary key only serves to make identical circles adjacent.
    sorted[i] = {circle.value, circle.radius + 1e3 * circle.baseline, members[i]};
    minRadius = lesser(minRadius, circle.radius);
    maxRadius = greater(maxRadius, circle.radius);
  }
  sortByKey(sorted);
  // Each tier costs a search, which a small range of sizes does not repay.
  hasTiers = maxRadius > 3 * minRadius + padding;
  if (!hasTiers) return;
  double byValue = 0;
  for (SortKey& entry : sorted)
    entry = {static_cast<double>(tierOf(circles[entry.index].radius)), byValue++, entry.index};
  sortByKey(sorted);
}

// The top 16 bits of a float64 are roughly its logarithm, in sixteenths of a doubling.
[[gnu::noinline]] int CircleIndex::tierOf(double radius) const {
  // Sizes within a tier differ by up to about 1.7 times.
  constexpr int tierWidth = 12, lastTier = 31;
  const auto logOf = [&](double own) {
    return static_cast<int>(std::bit_cast<std::uint64_t>(std::abs(2 * own + padding)) >> 48);
  };
  return std::min((logOf(maxRadius) - logOf(radius)) / tierWidth, lastTier);
}

void CircleIndex::add(double value, double radius) {
  const int rank = hasTiers ? tierOf(radius) : 0;
  if (ranges.empty() || ranges.back().rank != rank) ranges.push_back({{count, count}, 0, rank});
  Tier& tier = ranges.back();
  tier.maxRadius = greater(tier.maxRadius, radius);
  sortedValues[count] = value;
  tier.positions.end = ++count;
}

// A binary search without branches.
[[gnu::noinline]] int CircleIndex::find(const Tier& tier, double value) const {
  int position = tier.positions.begin;
  for (int size = tier.positions.size(); size > 1; size -= size / 2)
    position += size / 2 & -static_cast<int>(sortedValues[position + size / 2] < value);
  return position;
}

[[clang::minsize]] double CircleIndex::meanNeighbours() const {
  constexpr int samples = 32;
  int sum = 0;
  for (int sample = 0; sample < samples && count > 0; sample++) {
    const int position = (2 * sample + 1) * count / (2 * samples);
    const Tier* own = ranges.data();
    while (!own->positions.contains(position)) own++;
    for (const Tier& tier : ranges) sum += neighbours(tier, position, own->maxRadius).size();
  }
  return static_cast<double>(sum) / samples;
}

}  // namespace hitmask
