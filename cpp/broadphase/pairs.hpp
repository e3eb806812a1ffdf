#pragma once

#include <array>
#include <span>

#include "base/vector.hpp"
#include "math/box.hpp"

/// What the indexes share. None holds boxes: each call is given them all, and an item is a position among them.
namespace hitmask {

using Boxes = std::span<const Box>;

/// Touching counts. An empty box meets nothing.
inline bool meet(const Box& a, const Box& b) {
  using simd::F64x2, simd::load;
  const auto apart = (load<F64x2>(&a.min) > load<F64x2>(&b.max)) | (load<F64x2>(&a.max) < load<F64x2>(&b.min));
  return !simd::any(simd::as<simd::U32x4>(apart));
}

Vector<int> everyIndex(std::size_t count);

struct IndexPair {
  int a;
  int b;
};

/// Puts the lower index first in each, and then sorts them. All indices are below the limit.
void sortPairs(std::span<IndexPair> pairs, unsigned limit);

class PairSink {
 public:
  /// It may overwrite them.
  virtual void take(std::span<IndexPair> pairs) = 0;

 protected:
  ~PairSink() = default;
};

/// Gathers pairs, so that a sink can work through many in a loop without branches.
class PairBatch {
 public:
  static constexpr int room = 2048;

  explicit PairBatch(PairSink& target) : sink(target) {}

  /// Without a branch on the condition.
  void addIf(bool condition, int a, int b) {
    pairs[used] = {a, b};
    used += static_cast<int>(condition);
    if (used == room) flush();
  }

  /// The caller writes that many, which must fit the room.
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
