#include "broadphase/pair_grid.hpp"

#include <bit>
#include <numeric>

namespace hitmask {
namespace {

using simd::as, simd::F64x2, simd::load, simd::U16x8, simd::U32x4;

constexpr int unitBits = 7;
constexpr double unitsPerCell = 1 << unitBits;
/// Quantized boxes are compared this many at a time.
constexpr int groupSize = 8;
/// Boxes are classed as compact, wide or tall, and then by the binary exponent of their size, from -30 up.
constexpr int sizeClasses = 85;
/// The size class of empty boxes, which also serves as their level index.
constexpr int noClass = 3 * sizeClasses;

/// Adding this rounds a number to an integer and leaves it in the low bits. Rounding is monotonic, so boxes that
/// overlap still do.
constexpr double roundingBias = 0x1.8p52;

F64x2 lowOf(const Box& box) {
  return load<F64x2>(&box.min);
}
F64x2 highOf(const Box& box) {
  return load<F64x2>(&box.max);
}

/// The size that picks a box's level. A box far from the origin counts as large enough for its quantized position to
/// stay exact. An empty box has infinite size.
F64x2 sizeOf(const Box& box) {
  return simd::greater(highOf(box) - lowOf(box), simd::magnitudes(lowOf(box)) * 0x1p-42);
}

/// Packs two corners, to which roundingBias has been added, into a QuantizedBox in each half of the vector.
U16x8 quantize(F64x2 low, F64x2 high) {
  return __builtin_shufflevector(as<U16x8>(low), -as<U16x8>(high), 0, 4, 8, 12, 0, 4, 8, 12);
}

/// The upper limit, in each lane, of any quantized box that overlaps this one.
U16x8 limitsOf(U16x8 quantized) {
  return -__builtin_shufflevector(quantized, quantized, 2, 3, 0, 1, 2, 3, 0, 1);
}

/// Entry n has bit 4i set for each i < n.
constexpr std::array<unsigned, groupSize + 1> firstBoxBits{0,       0x1,      0x11,      0x111,     0x1111,
                                                           0x11111, 0x111111, 0x1111111, 0x11111111};

/// Tests `count` quantized boxes, at most eight, against the limits. Bit 4i of the result is set if box i overlaps.
/// `laneMask` has four bits per box, one per lane; a clear bit skips that lane's comparison.
[[gnu::always_inline]] inline unsigned overlapBits(const void* quantizedBoxes, int count, U16x8 limits,
                                                   unsigned laneMask = ~0U) {
  const auto margins = [&](int pair) {
    return limits - load<U16x8>(static_cast<const char*>(quantizedBoxes) + sizeof(U16x8) * pair);
  };
  unsigned beyond = (simd::signBits(margins(0), margins(1)) | simd::signBits(margins(2), margins(3)) << 16) & laneMask;
  beyond |= beyond >> 1;
  beyond |= beyond >> 2;
  return ~beyond & firstBoxBits[count];
}

}  // namespace

/// Tests boxes against contiguous runs of one level's entries. Results are recorded without branching, as bit masks,
/// which flush() expands into pairs. So no test waits for the cache misses of the one before.
class PairGrid::Scanner {
 public:
  Scanner(const PairGrid& grid, const Level& scanned, PairBatch& target)
      : quantizedBoxes(grid.quantizedBoxes.data()),
        entries(grid.entries.data()),
        start(&grid.starts[scanned.firstBucket]),
        level(scanned),
        batch(target) {}

  /// Finds the pairs within the level. Each entry is tested against two runs: the rest of its own cell with the next
  /// cell, and the three cells below.
  void pairUp() {
    for (int from = start[0], end = from + level.count; from < end; from += chunk) {
      if (used > room - 2 * chunk) flush();
      std::array<int, chunk> deferred;
      for (const int at : std::span(deferred.data(), scanShortRuns(from, std::min(from + chunk, end), deferred.data())))
        scanAnyRuns(at);
    }
    flush();
  }

  /// Pairs each of these entries of another level with those that it overlaps in this one.
  void lookUp(std::span<const Entry> sought, Boxes boxes) {
    for (const Entry& entry : sought) lookUp(entry.item, boxes);
    flush();
  }

 private:
  /// The entries, among the eight starting at `from`, that overlap `item`, as overlapBits() gives them.
  struct Match {
    int item;
    int from;
    unsigned bits;
  };

  void lookUp(int item, Boxes boxes);

  /// The fast path. Entries whose runs are long or wrap around the table are appended to `deferred` instead, for
  /// scanAnyRuns(). Returns the new end of that list.
  [[gnu::always_inline]] int* scanShortRuns(int from, int end, int* deferred) {
    const QuantizedBox* const quantizedAt = quantizedBoxes;
    const Entry* const entryAt = entries;
    const int* const startOf = start;
    const unsigned mask = level.mask, down = level.stride - 1, firstBucket = level.firstBucket;
    Match* next = matches.data() + used;
    for (int at = from; at < end; at++) {
      const int item = entryAt[at].item;
      const unsigned bucket = entryAt[at].bucket - firstBucket, below = (bucket + down) & mask;
      if (std::max(bucket, below) + 2 > mask) [[unlikely]] {
        *deferred++ = at;
        continue;
      }
      const int lower = startOf[below], besideCount = startOf[bucket + 2] - (at + 1),
                lowerCount = startOf[below + 3] - lower;
      if (besideCount > groupSize || lowerCount > groupSize) [[unlikely]] {
        *deferred++ = at;
        continue;
      }
      const U16x8 limits = limitsOf(load<U16x8>(quantizedAt + at));
      *next = {item, at + 1, overlapBits(quantizedAt + at + 1, besideCount, limits)};
      next += static_cast<int>(next->bits != 0);
      *next = {item, lower, overlapBits(quantizedAt + lower, lowerCount, limits)};
      next += static_cast<int>(next->bits != 0);
    }
    used = static_cast<int>(next - matches.data());
    return deferred;
  }

  [[gnu::noinline]] void scanAnyRuns(int at) {
    const unsigned size = level.mask + 1, bucket = entries[at].bucket - level.firstBucket,
                   below = (bucket + level.stride - 1) & level.mask;
    // At most one of the two runs goes past the end of the table.
    const unsigned past = std::max({bucket + 2, below + 3, size}) - size;
    const U16x8 limits = limitsOf(load<U16x8>(quantizedBoxes + at));
    const std::array<std::pair<int, unsigned>, 3> runs{
        {{at + 1, bucket + 2}, {start[below], below + 3}, {start[0], past}}};
#pragma nounroll
    for (const auto& [first, endBucket] : runs) {
      for (int from = first, end = start[std::min(endBucket, size)]; from < end; from += groupSize) {
        record({entries[at].item, from, overlapBits(quantizedBoxes + from, std::min(end - from, groupSize), limits)});
      }
    }
  }

  [[gnu::always_inline]] void record(Match match) {
    if (used == room) flush();
    matches[used] = match;
    used += static_cast<int>(match.bits != 0);
  }

  [[gnu::noinline]] void flush() {
    int total = 0;
    for (int i = 0; i < used; i++) total += std::popcount(matches[i].bits);
    IndexPair* pairs = batch.extend(total);
    // Each pass emits one pair per match and keeps the matches that have bits left. Most have only one or two.
    const Entry* const entryAt = entries;
    for (Match* end = matches.data() + std::exchange(used, 0); end != matches.data();) {
      Match* left = matches.data();
      for (const auto [item, from, bits] : std::span(matches.data(), end)) {
        *pairs++ = {item, entryAt[from + (std::countr_zero(bits) >> 2)].item};
        *left = {item, from, bits & (bits - 1)};
        left += static_cast<int>((bits & (bits - 1)) != 0);
      }
      end = left;
    }
  }

  static constexpr int room = PairBatch::room / groupSize - 1;
  static constexpr int chunk = 64;

  const QuantizedBox* quantizedBoxes;
  const Entry* entries;
  const int* start;
  const Level& level;
  PairBatch& batch;
  int used = 0;
  std::array<Match, room> matches;
};

PairGrid::PairGrid(Boxes boxes, std::span<const int> members) {
  Vector<std::uint8_t> levelOfMember(members.size());
  if (!chooseOneLevel(boxes, members, levelOfMember)) chooseLevels(boxes, members, levelOfMember);
  if (levels.empty()) return;

  struct BinnedBox {
    QuantizedBox quantized;
    Entry entry;
  };
  Vector<BinnedBox> unsorted;
  unsorted.resizeUnset(members.size());
  starts.resize(levels.back().firstBucket + levels.back().mask + 3);
  BinnedBox* next = unsorted.data();
  int* counts = starts.data() + 2;
  const Level* const levelAt = levels.data();
  const std::uint8_t* const levelOf = levelOfMember.data();
  for (std::size_t i = 0; i < members.size(); i++) {
    if (levelOf[i] == noClass) continue;
    const Level& level = levelAt[levelOf[i]];
    const Box& box = boxes[members[i]];
    const F64x2 low = lowOf(box) * lanes(level.perUnit) + roundingBias,
                high = highOf(box) * lanes(level.perUnit) + roundingBias;
    const U32x4 cell = as<U32x4>(low) >> unitBits;
    const unsigned bucket = level.firstBucket + level.bucketAt(cell[0], cell[2]);
    simd::store(next, quantize(low, high));
    next++->entry = {members[i], bucket};
    counts[bucket]++;
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  entries.resizeUnset(starts.back());
  quantizedBoxes.reserve(starts.back() + groupSize);
  quantizedBoxes.resizeUnset(starts.back());
  quantizedBoxes.resize(starts.back() + groupSize);
  int* const ends = starts.data() + 1;
  QuantizedBox* const quantizedAt = quantizedBoxes.data();
  Entry* const entryAt = entries.data();
  for (const BinnedBox& binned : std::span(unsorted.data(), next)) {
    const int at = ends[binned.entry.bucket]++;
    quantizedAt[at] = binned.quantized;
    entryAt[at] = binned.entry;
  }
}

[[gnu::noinline, clang::minsize]] void PairGrid::addLevel(Vec largestBox, int count) {
  const unsigned mask = std::bit_ceil(std::max<unsigned>(64, count)) - 1;
  const Vec perUnit = (unitsPerCell - 2) / greater(largestBox, Vec(largest(largestBox) * 0x1p-20 + 1e-100));
  const unsigned firstBucket = levels.empty() ? 0 : levels.back().firstBucket + levels.back().mask + 1;
  levels.push_back({perUnit, mask, 1U << (std::bit_width(mask) / 2) | 2, firstBucket, count});
}

// The usual case, which needs no sorting by size: one level will do if its cell has under ten times the mean box area.
bool PairGrid::chooseOneLevel(Boxes boxes, std::span<const int> members, std::span<std::uint8_t> levelOfMember) {
  F64x2 most{}, areas{};
  int count = static_cast<int>(members.size());
  for (std::size_t i = 0; i < members.size(); i++) {
    const Box& box = boxes[members[i]];
    if (!(box.min.x <= box.max.x)) [[unlikely]] {
      levelOfMember[i] = noClass;
      count--;
      continue;
    }
    const F64x2 size = sizeOf(box);
    most = simd::greater(most, size);
    areas += size * F64x2{size[1], size[0]};
  }
  if (!(most[0] * most[1] * count < 10 * areas[0])) return false;
  addLevel(toVec(most), count);
  return true;
}

[[gnu::noinline]] void PairGrid::chooseLevels(Boxes boxes, std::span<const int> members,
                                              std::span<std::uint8_t> levelOfMember) {
  std::array<int, noClass + 1> counts{};
  std::array<F64x2, noClass + 1> sizes{};
  for (std::size_t i = 0; i < members.size(); i++) {
    const Box& box = boxes[members[i]];
    const F64x2 size = sizeOf(box);
    const auto exponents = as<simd::I32x4>(as<U32x4>(size) >> 20 & 0x7ff) - 1023;
    const int stretch = exponents[1] - exponents[3], form = stretch > 4 ? 1 : (stretch < -4 ? 2 : 0);
    const int ownClass = form * sizeClasses + std::clamp(std::max(exponents[1], exponents[3]) + 30, 0, sizeClasses - 1);
    const int sizeClass = box.min.x <= box.max.x ? ownClass : noClass;
    levelOfMember[i] = sizeClass;
    counts[sizeClass]++;
    sizes[sizeClass] = simd::greater(sizes[sizeClass], size);
  }

  std::array<std::uint8_t, noClass + 1> levelOfClass{};
  levelOfClass[noClass] = noClass;
  for (int next = 0; next < noClass;) {
    const int end = (next / sizeClasses + 1) * sizeClasses;
    int count = 0, sum = 0;
    Vec cell(0);
    // A level takes in larger size classes until its cells would be much larger than its average box. A level of few
    // boxes always takes more.
    for (; next < end && (count < 32 || counts[next] == 0 || 4 * (next * count - sum) <= 7 * count); next++) {
      levelOfClass[next] = levels.size();
      count += counts[next];
      sum += counts[next] * next;
      cell = greater(cell, toVec(sizes[next]));
    }
    if (count > 0) addLevel(cell, count);
  }
  for (std::uint8_t& level : levelOfMember) level = levelOfClass[level];
}

void PairGrid::keep() {
  memory::keep(levels.data());
  memory::keep(starts.data());
  memory::keep(entries.data());
  memory::keep(quantizedBoxes.data());
}

std::span<const PairGrid::Entry> PairGrid::entriesOf(const Level& level) const {
  return {entries.data() + starts[level.firstBucket], std::size_t(level.count)};
}

void PairGrid::addOwnPairs(Boxes boxes, PairBatch& batch) const {
  for (const Level& level : levels) {
    Scanner(*this, level, batch).pairUp();
    for (const Level& finer : std::span(levels.data(), &level)) addPairsAcross(level, *this, finer, boxes, batch);
  }
}

void PairGrid::addPairsWith(const PairGrid& other, Boxes boxes, PairBatch& batch) const {
  for (const Level& own : levels) {
    for (const Level& theirs : other.levels) addPairsAcross(own, other, theirs, boxes, batch);
  }
}

// Looks up each box of one level in the other level, in whichever direction is estimated to be cheaper.
[[clang::minsize]] void PairGrid::addPairsAcross(const Level& own, const PairGrid& other, const Level& theirs,
                                                 Boxes boxes, PairBatch& batch) const {
  const auto cost = [](const Level& seeking, const Level& sought) {
    const Vec cells = sought.perUnit / seeking.perUnit + 2.0;
    return seeking.count * lesser(cells.y * (groupSize + cells.x), groupSize + sought.count);
  };
  const bool seeks = cost(own, theirs) <= cost(theirs, own);
  Scanner(seeks ? other : *this, seeks ? theirs : own, batch)
      .lookUp(seeks ? entriesOf(own) : other.entriesOf(theirs), boxes);
}

[[gnu::noinline]] void PairGrid::Scanner::lookUp(int item, Boxes boxes) {
  const auto inUnits = [&](F64x2 point) {
    return simd::lesser(F64x2{} + 0x1p50, simd::greater(F64x2{} - 0x1p50, point * lanes(level.perUnit))) + roundingBias;
  };
  const Box& box = boxes[item];
  if (box.isEmpty()) return;
  const F64x2 low = inUnits(lowOf(box)), high = inUnits(highOf(box));
  const auto cellOf = [](F64x2 units) { return simd::floor((units - roundingBias) * (1 / unitsPerCell)); };
  const F64x2 cells = cellOf(high) - cellOf(low) + 2;
  // Skips the quantized test along an axis where the box is so long that 16-bit coordinates could wrap around.
  const unsigned laneMask = (cells[0] < 200 ? 0x55555555 : 0) | (cells[1] < 200 ? 0xaaaaaaaa : 0);
  const U16x8 limits = limitsOf(quantize(low, high));
  const U32x4 first = (as<U32x4>(low) >> unitBits) - 1;

  const unsigned size = level.mask + 1;
  const bool takesAll = !(cells[1] * (cells[0] + groupSize) < size);
  const unsigned columns = takesAll ? size : static_cast<int>(cells[0]),
                 rows = takesAll ? 1 : static_cast<int>(cells[1]);
  const bool rowsMayShareBuckets = !takesAll && (columns > level.stride || rows > size / level.stride);
  const bool isQuantizedEnough = laneMask == ~0U && !rowsMayShareBuckets;
  for (unsigned row = first[2]; row != first[2] + rows; row++) {
    const unsigned bucket = takesAll ? 0 : level.bucketAt(first[0], row);
    // The second iteration handles a run that wraps around the end of the table.
    for (unsigned begin = bucket, last = bucket + columns;; begin = 0, last -= size) {
      int from = start[begin];
      const int end = start[std::min(last, size)];
      do {
        unsigned bits = overlapBits(quantizedBoxes + from, std::min(end - from, groupSize), limits, laneMask);
        for (unsigned left = isQuantizedEnough ? 0 : bits; left != 0; left &= left - 1) {
          const Box& found = boxes[entries[from + (std::countr_zero(left) >> 2)].item];
          const bool isInRow = ((as<U32x4>(inUnits(lowOf(found)))[2] ^ row << unitBits) >> unitBits) == 0;
          if ((rowsMayShareBuckets && !isInRow) || !boxesOverlap(box, found)) bits ^= left & -left;
        }
        record({item, from, bits});
        from += groupSize;
      } while (from < end);
      if (last <= size) break;
    }
  }
}

[[clang::minsize]] Vector<Box> PairGrid::cells(Boxes boxes) const {
  Vector<Box> found;
  for (const Level& level : levels) {
    const Vec size = unitsPerCell / level.perUnit;
    for (const Entry& entry : entriesOf(level)) {
      const Vec corner = toVec(simd::floor(lanes(boxes[entry.item].min / size))) * size;
      if (found.empty() || found.back().min != corner) found.push_back({corner, corner + size});
    }
  }
  return found;
}

}  // namespace hitmask
