#include "broadphase/pairs.hpp"

#include <bit>
#include <numeric>

namespace hitmask {
namespace {

/// One pass of a radix sort, by some bits of one of the two indices.
[[gnu::noinline]] void radixPass(std::span<const IndexPair> from, IndexPair* to, int IndexPair::* side, int shift,
                                 int bits) {
  const int mask = (1 << bits) - 1;
  Vector<int> starts(mask + 2);
  for (const IndexPair& pair : from) starts[(pair.*side >> shift & mask) + 1]++;
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (const IndexPair& pair : from) to[starts[pair.*side >> shift & mask]++] = pair;
}

}  // namespace

Vector<int> everyIndex(std::size_t count) {
  Vector<int> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

void sortPairs(std::span<IndexPair> pairs, unsigned limit) {
  for (IndexPair& pair : pairs) pair = {std::min(pair.a, pair.b), std::max(pair.a, pair.b)};
  Vector<IndexPair> scratch;
  scratch.resizeUnset(pairs.size());
  const int bits = (std::bit_width(limit) + 1) / 2;
  for (const auto side : {&IndexPair::b, &IndexPair::a}) {
    radixPass(pairs, scratch.data(), side, 0, bits);
    radixPass(scratch, pairs.data(), side, bits, bits);
  }
}

[[gnu::noinline]] void PairBatch::flush() {
  if (used > 0) sink.take({pairs.data(), std::size_t(std::exchange(used, 0))});
}

}  // namespace hitmask
