#pragma once

#include <array>
#include <span>

#include "base/vector.hpp"
#include "math/box.hpp"

/// Types shared by the broad-phase structures. None of those stores the AABBs: each call is given the whole array, and
/// an item is an index into it.
namespace hitmask {

using Boxes = std::span<const Box>;

/// The AABB overlap test. Touching counts. An empty box overlaps nothing.
inline bool boxesOverlap(const Box& a, const Box& b) {
  using simd::F64x2, simd::load;
  const auto apart = (load<F64x2>(&a.min) > load<F64x2>(&b.max)) | (load<F64x2>(&a.max) < load<F64x2>(&b.min));
  return !simd::any(simd::as<simd::U32x4>(apart));
}

/// The indices 0 to count - 1.
Vector<int> everyIndex(std::size_t count);

struct IndexPair {
  int a;
  int b;
};

/// Puts the lower index first in each pair, then sorts the pairs by a and b. All indices must be below `limit`.
void sortPairs(std::span<IndexPair> pairs, unsigned limit);

/// Receives candidate pairs from a broad phase, a batch at a time.
class PairSink {
 public:
  /// The sink may overwrite the pairs.
  virtual void take(std::span<IndexPair> pairs) = 0;

 protected:
  ~PairSink() = default;
};

/// Buffers pairs, so that a sink can work through many in a loop without branches.
class PairBatch {
 public:
  static constexpr int room = 2048;

  explicit PairBatch(PairSink& target) : sink(target) {}

  /// Adds the pair if the condition holds, without branching on the condition.
  void addIf(bool condition, int a, int b) {
    pairs[used] = {a, b};
    used += static_cast<int>(condition);
    if (used == room) flush();
  }

  /// Appends `count` pairs for the caller to write. `count` must be less than `room`.
  IndexPair* extend(int count) {
    if (used + count >= room) flush();
    used += count;
    return &pairs[used - count];
  }

  void flush();

 private:
  PairSink& sink;
  int used = 0;
  std::array<IndexPair, room> pairs;
};

}  // namespace hitmask
