#include "spatial/pair_grid.hpp"

#include <array>
#include <bit>

#include "core/keyed.hpp"

namespace hitmask {
namespace {

using simd::F64x2;

/// Cells beyond this are lumped together. Up to it, rounding moves a box by less than the cells' margin.
constexpr double maxCell = 0x1p45;
constexpr double cellMargin = 1 + 0x1p-6;

class Batch {
 public:
  explicit Batch(PairSink& target) : sink(target) {}

  /// Tests a box against a run of others, without a branch on the answer.
  [[gnu::always_inline]] void addMeeting(const Box& box, int index, const Box* others, const int* indices, int count) {
    const F64x2 low = lanes(box.min), high = lanes(box.max);
    while (count > 0) {
      if (used > room) flush();
      const int run = std::min(count, room);
      int at = used;
      for (int i = 0; i < run; i++) {
        const auto apart = (simd::load<F64x2>(&others[i].min) > high) | (simd::load<F64x2>(&others[i].max) < low);
        pairs[at] = {index, indices[i]};
        at += static_cast<int>(!simd::any(simd::as<simd::U32x4>(apart)));
      }
      used = at;
      others += run;
      indices += run;
      count -= run;
    }
  }

  [[gnu::noinline]] void flush() {
    sink.take({pairs.data(), std::size_t(used)});
    used = 0;
  }

 private:
  static constexpr int room = 256;
  PairSink& sink;
  std::array<IndexPair, std::size_t{2} * room> pairs;
  int used = 0;
};

class Grid {
 public:
  /// No box may be larger than the cell.
  Grid(std::span<const Box> all, std::span<const int> members, Vec cell)
      : perCell(1.0 / (cell * cellMargin)),
        mask(std::bit_ceil(std::max<unsigned>(64, members.size())) - 1),
        stride(1U << (std::bit_width(mask) / 2) | 2),
        starts(mask + 3),
        boxes(members.size()),
        indices(members.size()) {
    Vector<int> buckets(members.size());
    for (std::size_t i = 0; i < members.size(); i++) {
      buckets[i] = static_cast<int>(bucketOf(cellAt(all[members[i]].min)));
      starts[buckets[i] + 2]++;
    }
    for (unsigned bucket = 2; bucket < starts.size(); bucket++) starts[bucket] += starts[bucket - 1];
    for (std::size_t i = 0; i < members.size(); i++) {
      const int at = starts[buckets[i] + 1]++;
      boxes[at] = all[members[i]];
      indices[at] = members[i];
    }
  }

  /// Each box looks in its own cell, the next, and the three below.
  void addOwnPairs(Batch& batch) const {
    for (int at = 0; at < std::ssize(boxes); at++) {
      const unsigned bucket = bucketOf(cellAt(boxes[at].min));
      for (const bool isBelow : {false, true}) {
        const unsigned first = isBelow ? (bucket + stride - 1) & mask : bucket;
        addRun(batch, boxes[at], indices[at], isBelow ? starts[first] : at + 1, first + (isBelow ? 3 : 2));
      }
    }
  }

  void addPairsOf(Batch& batch, const Box& box, int index) const {
    const Vec first = cellAt(box.min) - 1.0, last = cellAt(box.max), size = last - first + 1.0;
    if (size.y * (size.x + 4) > mask) return addRun(batch, box, index, 0, mask + 1);
    for (int step = 0; step < size.y; step++) {
      const Vec start = first + Vec(0, step);
      const unsigned begin = bucketOf(start);
      for (unsigned bucket = begin; bucket < begin + static_cast<unsigned>(size.x); bucket++) {
        for (int at = starts[bucket & mask]; at < starts[(bucket & mask) + 1]; at++) {
          // Other rows wrap onto this one, and have their own turn.
          if (cellAt(boxes[at].min).y == start.y) batch.addMeeting(box, index, &boxes[at], &indices[at], 1);
        }
      }
    }
  }

 private:
  Vec cellAt(Vec point) const {
    return toVec(simd::floor(lanes(lesser(Vec(maxCell), greater(Vec(-maxCell), point * perCell)))));
  }

  unsigned bucketOf(Vec cell) const {
    const auto whole = simd::as<simd::U32x4>(simd::wholeToInts(lanes(cell)));
    return (whole[2] * stride + whole[0]) & mask;
  }

  /// From a position up to a bucket, which may be past the last.
  [[gnu::always_inline]] void addRun(Batch& batch, const Box& box, int index, int from, unsigned endBucket) const {
    for (;; from = 0, endBucket -= mask + 1) {
      const int end = starts[std::min(endBucket, mask + 1)];
      batch.addMeeting(box, index, boxes.data() + from, indices.data() + from, end - from);
      if (endBucket <= mask + 1) break;
    }
  }

  Vec perCell;
  unsigned mask;
  /// Twice an odd number, so that no row, column or diagonal of cells crowds into few buckets.
  unsigned stride;
  Vector<int> starts;
  Vector<Box> boxes;
  Vector<int> indices;
};

/// Three times the median size of a sample, and never 0.
[[clang::minsize]] double sizeLimit(std::span<const Box> boxes, std::span<const int> members) {
  std::array<Keyed, 31> sizes;
  Box corners;
  for (std::size_t i = 0; i < sizes.size(); i++) {
    const Box& box = boxes[members[i * members.size() / sizes.size()]];
    sizes[i].key = largest(box.size());
    corners.include(box.min);
  }
  selectKeyed(sizes, sizes.size() / 2);
  const double median = sizes[sizes.size() / 2].key;
  return median > 0 ? 3 * median : std::max(largest(corners.size()) / static_cast<double>(members.size()), 1e-100);
}

}  // namespace

void findMeetingPairs(std::span<const Box> boxes, PairSink& sink) {
  Batch batch(sink);
  Vector<int> members(boxes.size()), larger(boxes.size());
  std::size_t count = 0;
  for (int index = 0; index < std::ssize(boxes); index++) {
    if (!boxes[index].isEmpty()) members[count++] = index;
  }
  while (count > 1) {
    const double limit = sizeLimit(boxes, {members.data(), count});
    Vec cell(limit / 64);
    std::size_t smallCount = 0, largeCount = 0;
    for (const int index : std::span(members.data(), count)) {
      const Vec size = boxes[index].size();
      if (largest(size) > limit) {
        larger[largeCount++] = index;
      } else {
        members[smallCount++] = index;
        cell = greater(cell, size);
      }
    }
    const Grid grid(boxes, {members.data(), smallCount}, cell);
    grid.addOwnPairs(batch);
    for (const int index : std::span(larger.data(), largeCount)) grid.addPairsOf(batch, boxes[index], index);
    std::swap(members, larger);
    count = largeCount;
  }
  batch.flush();
}

}  // namespace hitmask
