#include "broadphase/pair_grid.hpp"

#include <bit>
#include <numeric>

namespace hitmask {
namespace {

using simd::as, simd::F64x2, simd::load, simd::U16x8, simd::U32x4;

constexpr int unitBits = 7;
constexpr double unitsPerCell = 1 << unitBits;
/// Stamps are compared this many at a time.
constexpr int width = 8;
/// Boxes are classed as compact, wide or tall, and then by the binary exponent of their size, from -30 up.
constexpr int sizeClasses = 85;
/// The class of empty boxes, and their level.
constexpr int noClass = 3 * sizeClasses;

/// Adding this leaves a number, rounded to a whole one, in the low bits. Rounding keeps order, so boxes that meet
/// still do.
constexpr double rounder = 0x1.8p52;

F64x2 lowOf(const Box& box) {
  return load<F64x2>(&box.min);
}
F64x2 highOf(const Box& box) {
  return load<F64x2>(&box.max);
}

/// A far-off box counts as large enough for its position in units to stay exact. An empty one is infinite.
F64x2 sizeOf(const Box& box) {
  return simd::greater(highOf(box) - lowOf(box), simd::magnitudes(lowOf(box)) * 0x1p-42);
}

/// From two corners to which the rounder was added, twice over.
U16x8 stampOf(F64x2 low, F64x2 high) {
  return __builtin_shufflevector(as<U16x8>(low), -as<U16x8>(high), 0, 4, 8, 12, 0, 4, 8, 12);
}

/// What a stamp that meets this one is at most, in each lane.
U16x8 limitsOf(U16x8 stamp) {
  return -__builtin_shufflevector(stamp, stamp, 2, 3, 0, 1, 2, 3, 0, 1);
}

constexpr std::array<unsigned, width + 1> firstOf{0,       0x1,      0x11,      0x111,     0x1111,
                                                  0x11111, 0x111111, 0x1111111, 0x11111111};

/// Bit 4i tells whether stamp i is among the first `count`, of at most eight, and within the limits. `heeded` has a bit
/// for each lane of each.
[[gnu::always_inline]] inline unsigned meeting(const void* stamps, int count, U16x8 limits, unsigned heeded = ~0U) {
  const auto leeway = [&](int pair) {
    return limits - load<U16x8>(static_cast<const char*>(stamps) + sizeof(U16x8) * pair);
  };
  unsigned beyond = (simd::signBits(leeway(0), leeway(1)) | simd::signBits(leeway(2), leeway(3)) << 16) & heeded;
  beyond |= beyond >> 1;
  beyond |= beyond >> 2;
  return ~beyond & firstOf[count];
}

}  // namespace

/// Finds the pairs within a level. Each entry looks at two runs: the rest of its own cell and the next, and the three
/// cells below. It notes those that meet it without a branch on the answer, and makes pairs of the notes later.
class PairGrid::Scanner {
 public:
  Scanner(const PairGrid& grid, const Level& scanned, PairBatch& target)
      : stamps(grid.stamps.data()),
        entries(grid.entries.data()),
        start(&grid.starts[scanned.firstBucket]),
        level(scanned),
        batch(target) {}

  void run() {
    for (int from = start[0], end = from + level.count; from < end; from += chunk) {
      if (used > room - 2 * chunk) flush();
      std::array<int, chunk> awkward;
      for (const int at : std::span(awkward.data(), scanShortRuns(from, std::min(from + chunk, end), awkward.data())))
        scanAnyRuns(at);
    }
    flush();
  }

 private:
  /// Leaves the entries whose runs are long or go past the end of the table, and returns their end.
  [[gnu::always_inline]] int* scanShortRuns(int from, int end, int* awkward) {
    const Stamp* const stampAt = stamps;
    const Entry* const entryAt = entries;
    const int* const startOf = start;
    const unsigned mask = level.mask, down = level.stride - 1, firstBucket = level.firstBucket;
    Note* next = notes.data() + used;
    for (int at = from; at < end; at++) {
      const int item = entryAt[at].item;
      const unsigned bucket = entryAt[at].bucket - firstBucket, below = (bucket + down) & mask;
      if (std::max(bucket, below) + 2 > mask) [[unlikely]] {
        *awkward++ = at;
        continue;
      }
      const int lower = startOf[below], besideCount = startOf[bucket + 2] - (at + 1),
                lowerCount = startOf[below + 3] - lower;
      if (besideCount > width || lowerCount > width) [[unlikely]] {
        *awkward++ = at;
        continue;
      }
      const U16x8 limits = limitsOf(load<U16x8>(stampAt + at));
      *next = {item, at + 1, meeting(stampAt + at + 1, besideCount, limits)};
      next += static_cast<int>(next->bits != 0);
      *next = {item, lower, meeting(stampAt + lower, lowerCount, limits)};
      next += static_cast<int>(next->bits != 0);
    }
    used = static_cast<int>(next - notes.data());
    return awkward;
  }

  [[gnu::noinline]] void scanAnyRuns(int at) {
    const unsigned size = level.mask + 1, bucket = entries[at].bucket - level.firstBucket,
                   below = (bucket + level.stride - 1) & level.mask;
    // At most one of the two runs goes past the end of the table.
    const unsigned past = std::max({bucket + 2, below + 3, size}) - size;
    const U16x8 limits = limitsOf(load<U16x8>(stamps + at));
    const std::array<std::pair<int, unsigned>, 3> runs{
        {{at + 1, bucket + 2}, {start[below], below + 3}, {start[0], past}}};
#pragma nounroll
    for (const auto& [first, endBucket] : runs) {
      for (int from = first, end = start[std::min(endBucket, size)]; from < end; from += width) {
        if (used == room) flush();
        notes[used] = {entries[at].item, from, meeting(stamps + from, std::min(end - from, width), limits)};
        used += static_cast<int>(notes[used].bits != 0);
      }
    }
  }

  [[gnu::noinline]] void flush() {
    int total = 0;
    for (int i = 0; i < used; i++) total += std::popcount(notes[i].bits);
    IndexPair* pairs = batch.extend(total);
    // Most notes have one bit or two. Those that have more go round again.
    const Entry* const entryAt = entries;
    for (Note* end = notes.data() + std::exchange(used, 0); end != notes.data();) {
      Note* left = notes.data();
      for (const auto [item, from, bits] : std::span(notes.data(), end)) {
        *pairs++ = {item, entryAt[from + (std::countr_zero(bits) >> 2)].item};
        *left = {item, from, bits & (bits - 1)};
        left += static_cast<int>((bits & (bits - 1)) != 0);
      }
      end = left;
    }
  }

  struct Note {
    int item;
    int from;
    unsigned bits;
  };
  static constexpr int room = PairBatch::room / width - 1;
  static constexpr int chunk = 64;

  const Stamp* stamps;
  const Entry* entries;
  const int* start;
  const Level& level;
  PairBatch& batch;
  int used = 0;
  std::array<Note, room> notes;
};

PairGrid::PairGrid(Boxes boxes, std::span<const int> members) {
  Vector<std::uint8_t> levelOfMember(members.size());
  if (!chooseOneLevel(boxes, members)) chooseLevels(boxes, members, levelOfMember);
  if (levels.empty()) return;

  struct Filed {
    Stamp stamp;
    Entry entry;
  };
  Vector<Filed> unsorted;
  unsorted.resizeUnset(members.size());
  starts.resize(levels.back().firstBucket + levels.back().mask + 3);
  Filed* next = unsorted.data();
  int* counts = starts.data() + 2;
  const Level* const levelAt = levels.data();
  const std::uint8_t* const levelOf = levelOfMember.data();
  for (std::size_t i = 0; i < members.size(); i++) {
    if (levelOf[i] == noClass) continue;
    const Level& level = levelAt[levelOf[i]];
    const Box& box = boxes[members[i]];
    const F64x2 low = lowOf(box) * lanes(level.perUnit) + rounder, high = highOf(box) * lanes(level.perUnit) + rounder;
    const U32x4 cell = as<U32x4>(low) >> unitBits;
    const unsigned bucket = level.firstBucket + level.bucketAt(cell[0], cell[2]);
    simd::store(next, stampOf(low, high));
    next++->entry = {members[i], bucket};
    counts[bucket]++;
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  entries.resizeUnset(starts.back());
  stamps.reserve(starts.back() + width);
  stamps.resizeUnset(starts.back());
  stamps.resize(starts.back() + width);
  int* const ends = starts.data() + 1;
  Stamp* const stampAt = stamps.data();
  Entry* const entryAt = entries.data();
  for (const Filed& filed : std::span(unsorted.data(), next)) {
    const int at = ends[filed.entry.bucket]++;
    stampAt[at] = filed.stamp;
    entryAt[at] = filed.entry;
  }
}

[[gnu::noinline, clang::minsize]] void PairGrid::addLevel(Vec largestBox, int count) {
  const unsigned mask = std::bit_ceil(std::max<unsigned>(64, count)) - 1;
  const Vec perUnit = (unitsPerCell - 2) / greater(largestBox, Vec(largest(largestBox) * 0x1p-20 + 1e-100));
  const unsigned firstBucket = levels.empty() ? 0 : levels.back().firstBucket + levels.back().mask + 1;
  levels.push_back({perUnit, mask, 1U << (std::bit_width(mask) / 2) | 2, firstBucket, count});
}

// The usual case, which needs no sorting by size: a cell would have at most ten times the mean box's area.
bool PairGrid::chooseOneLevel(Boxes boxes, std::span<const int> members) {
  F64x2 most{}, areas{};
  for (const int member : members) {
    const F64x2 size = sizeOf(boxes[member]);
    most = simd::greater(most, size);
    areas += size * F64x2{size[1], size[0]};
  }
  if (!(most[0] * most[1] * static_cast<double>(members.size()) < 10 * areas[0])) return false;
  addLevel(toVec(most), static_cast<int>(members.size()));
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
    // A level takes larger boxes until its cells would dwarf most of its own, unless those are too few to matter.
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
  memory::keep(stamps.data());
}

std::span<const PairGrid::Entry> PairGrid::entriesOf(const Level& level) const {
  return {entries.data() + starts[level.firstBucket], std::size_t(level.count)};
}

void PairGrid::addOwnPairs(Boxes boxes, PairBatch& batch) const {
  for (const Level& level : levels) {
    Scanner(*this, level, batch).run();
    for (const Level& finer : std::span(levels.data(), &level)) addPairsAcross(level, *this, finer, boxes, batch);
  }
}

void PairGrid::addPairsWith(const PairGrid& other, Boxes boxes, PairBatch& batch) const {
  for (const Level& own : levels) {
    for (const Level& theirs : other.levels) addPairsAcross(own, other, theirs, boxes, batch);
  }
}

// Either level's boxes can look the other's up. A few large ones do that sooner than many small ones.
[[clang::minsize]] void PairGrid::addPairsAcross(const Level& own, const PairGrid& other, const Level& theirs,
                                                 Boxes boxes, PairBatch& batch) const {
  const auto cost = [](const Level& seeking, const Level& sought) {
    const Vec cells = sought.perUnit / seeking.perUnit + 2.0;
    return seeking.count * lesser(cells.y * (width + cells.x), width + sought.count);
  };
  const bool seeks = cost(own, theirs) <= cost(theirs, own);
  for (const Entry& entry : seeks ? entriesOf(own) : other.entriesOf(theirs)) {
    (seeks ? other : *this).lookUp(seeks ? theirs : own, entry.item, boxes, batch);
  }
}

[[gnu::noinline]] void PairGrid::lookUp(const Level& level, int item, Boxes boxes, PairBatch& batch) const {
  const auto inUnits = [&](F64x2 point) {
    return simd::lesser(F64x2{} + 0x1p50, simd::greater(F64x2{} - 0x1p50, point * lanes(level.perUnit))) + rounder;
  };
  const Box& box = boxes[item];
  if (box.isEmpty()) return;
  const F64x2 low = inUnits(lowOf(box)), high = inUnits(highOf(box));
  const auto cellOf = [](F64x2 units) { return simd::floor((units - rounder) * (1 / unitsPerCell)); };
  const F64x2 cells = cellOf(high) - cellOf(low) + 2;
  // Sixteen bits cannot tell about an axis along which the box is too long.
  const unsigned heeded = (cells[0] < 200 ? 0x55555555 : 0) | (cells[1] < 200 ? 0xaaaaaaaa : 0);
  const U16x8 limits = limitsOf(stampOf(low, high));
  const U32x4 first = (as<U32x4>(low) >> unitBits) - 1;

  const unsigned size = level.mask + 1;
  const bool takesAll = !(cells[1] * (cells[0] + width) < size);
  const unsigned columns = takesAll ? size : static_cast<int>(cells[0]),
                 rows = takesAll ? 1 : static_cast<int>(cells[1]);
  const bool rowsMayShareBuckets = !takesAll && (columns > level.stride || rows > size / level.stride);
  const int* start = &starts[level.firstBucket];
  for (unsigned row = first[2]; row != first[2] + rows; row++) {
    const unsigned bucket = takesAll ? 0 : level.bucketAt(first[0], row);
    // The second round is for a run that goes past the end of the table.
    for (unsigned begin = bucket, last = bucket + columns;; begin = 0, last -= size) {
      for (int from = start[begin], end = start[std::min(last, size)]; from < end; from += width) {
        for (unsigned bits = meeting(&stamps[from], std::min(end - from, width), limits, heeded); bits != 0;
             bits &= bits - 1) {
          const int found = entries[from + (std::countr_zero(bits) >> 2)].item;
          if (rowsMayShareBuckets &&
              ((as<U32x4>(inUnits(lowOf(boxes[found])))[2] ^ row << unitBits) >> unitBits) != 0) {
            continue;
          }
          batch.addIf(meet(box, boxes[found]), item, found);
        }
      }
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
