#include "layout/compact_dots.hpp"

#include <bit>

#include "layout/circle_index.hpp"

namespace hitmask {
namespace {

using simd::F64x2;
using Key = std::uint64_t;
using U32x2 = std::uint32_t __attribute__((vector_size(8)));
using U64x2 = std::uint64_t __attribute__((vector_size(16)));

constexpr int blockSize = CircleIndex::blockSize;
/// The mean number of neighbours per circle at which this packer and an OffsetTree take about equally long.
constexpr double maxMeanNeighbours = 5000;
/// The offset of an empty slot or a forbidden side. It is finite because a key overwrites the low bits, which would
/// turn infinity into NaN.
constexpr double farAway = 1e300;
/// Added to each key, since that of an offset of 0 would be a subnormal number, which audio threads flush to zero.
constexpr Key leastNormalKey = Key{1} << 52;

/// Eight slots as a structure of arrays, for SIMD. `offsets` holds each slot's offsets up and down from its rest
/// height, and `rank` the index of its next item.
struct Block {
  std::array<double, blockSize> value, radius;
  std::array<std::array<double, blockSize>, 2> offsets;
  std::array<int, blockSize> rank;

  /// For two slots, half of the range of heights that a circle blocks. NaN, which raises nothing, if it is out of
  /// reach.
  [[gnu::always_inline]] F64x2 halfChords(int lane, double x, double reach) const {
    const F64x2 across = simd::load<F64x2>(&value[lane]) - x, radii = simd::load<F64x2>(&radius[lane]) + reach;
    return __builtin_elementwise_sqrt(radii * radii - across * across);
  }

  /// A key is the lesser offset with its low bits replaced by the item's index. So the least key identifies its item,
  /// and ties go by priority.
  [[gnu::always_inline]] F64x2 keys(int lane, F64x2 one, F64x2 other) const {
    return simd::as<F64x2>(roundedForTies(simd::as<U64x2>(simd::lesser(one, other)) + leastNormalKey) |
                           __builtin_convertvector(simd::load<U32x2>(&rank[lane]), U64x2));
  }
};

class Packer {
 public:
  Packer(std::span<const Item> all, std::span<const int> waiting, const Sides& allowed, double leastGap, bool confirms)
      : circles(all),
        sides(allowed),
        padding(leastGap),
        needsConfirming(confirms),
        byValue(all, waiting, leastGap),
        dots(byValue.order()),
        rests(dots.size() + blockSize) {
    blocks.resizeUnset(dots.size() / blockSize + 1);
    slotOfItem.resizeUnset(all.size());
    slots.reserve(dots.size());
    for (int dot = 0; dot < std::ssize(dots); dot++) {
      const Item &circle = circles[dots[dot].index], &last = circles[dots[std::max(dot - 1, 0)].index];
      if (dot > 0 && circle.value == last.value && circle.radius == last.radius && circle.baseline == last.baseline) {
        slots.back().end++;
      } else {
        addSlot({dot, dot + 1}, circle.value, circle.radius, sides.restHeightOf(circle),
                {sides.side == Side::negative ? farAway : 0, sides.side == Side::positive ? farAway : 0});
      }
    }
    buildTree();
  }

  bool isWorthwhile() const { return byValue.meanNeighbours() < maxMeanNeighbours; }

  [[gnu::noinline]] void run(Placer& placer) {
    for (std::size_t left = dots.size(); left > 0;) {
      const int item = static_cast<int>(tree[1] & tieBits), index = slotOfItem[item];
      Block& block = blocks[index / blockSize];
      const int lane = index % blockSize;
      const Vec offsets(block.offsets[0][lane], block.offsets[1][lane]);
      const int side = placer.nearerSide(offsets), sign = 1 - 2 * side;
      const double offset = block.offsets[side][lane], height = rests[index] + sign * offset;
      const double free = needsConfirming ? placer.firstFree(item, height, sign) : height;
      const Span ownBlock{index / blockSize, index / blockSize + 1};
      // If the place is blocked, raise the offset and pick again, unless the change would be lost to round-off.
      if (free != height && sign * (free - rests[index]) > offset) {
        block.offsets[side][lane] = sign * (free - rests[index]);
        rekey(ownBlock);
        continue;
      }
      placer.noteChoice(offsets);
      Span& slot = slots[index];
      if (++slot.begin == slot.end) {
        block.offsets[0][lane] = block.offsets[1][lane] = farAway;
        emptySlots++;
      } else {
        block.rank[lane] = dots[slot.begin].index;
        slotOfItem[block.rank[lane]] = index;
      }
      if (placer.place(item, free)) {
        const double value = block.value[lane], radius = block.radius[lane];
        for (const CircleIndex::Tier& tier : byValue.tiers()) {
          const Span near = byValue.neighbours(tier, index, radius),
                     window{near.begin / blockSize, near.end / blockSize};
          waste += emptySlots * near.size();
          if (needsConfirming) {
            raiseBlocked(window, {value, free}, radius + padding);
            continue;
          }
          // Near the baseline, the circle may reach past the offsets on the other side, which are at least its own.
          const int sideCount = 1.9 * offset < radius + tier.maxRadius + padding ? 2 : 1;
          for (int turn = 0; turn < sideCount; turn++)
            raiseSide(window, {value, turn == 0 ? offset : -offset}, radius + padding, side ^ turn);
        }
      } else {
        rekey(ownBlock);
      }
      left--;
      // Dropping costs about as much as raising a block for each slot.
      const auto count = static_cast<double>(slots.size());
      if (waste > blockSize * count * count) dropEmptySlots();
    }
  }

 private:
  [[gnu::noinline]] void addSlot(Span members, double value, double radius, double rest, Vec offsets) {
    const int index = static_cast<int>(slots.size()), lane = index % blockSize, item = dots[members.begin].index;
    Block& block = blocks[index / blockSize];
    block.value[lane] = value;
    block.radius[lane] = radius;
    rests[index] = rest;
    block.offsets[0][lane] = offsets[0];
    block.offsets[1][lane] = offsets[1];
    block.rank[lane] = item;
    slotOfItem[item] = index;
    slots.pushUnchecked(members);
    byValue.add(value, radius);
  }

  /// Works in place, since a slot only moves towards the start.
  void dropEmptySlots() {
    const std::span<const Span> before = slots;
    slots.resizeUnset(0);
    byValue.clear();
    for (std::size_t index = 0; index < before.size(); index++) {
      if (before[index].isEmpty()) continue;
      const Block& block = blocks[index / blockSize];
      const std::size_t lane = index % blockSize;
      addSlot(before[index], block.value[lane], block.radius[lane], rests[index],
              {block.offsets[0][lane], block.offsets[1][lane]});
    }
    emptySlots = waste = 0;
    buildTree();
  }

  [[gnu::noinline, clang::minsize]] void buildTree() {
    const int count = static_cast<int>(slots.size()) / blockSize + 1;
    Block& last = blocks[count - 1];
    for (std::size_t lane = slots.size() % blockSize; lane < blockSize; lane++) {
      last.value[lane] = last.offsets[0][lane] = last.offsets[1][lane] = farAway;
      last.radius[lane] = 0;
      last.rank[lane] = 0;
    }
    for (leaves = 1; leaves < count;) leaves *= blockSize;
    tree.assign(leaves + count + 3 * blockSize, ~Key{0});
    rekey({0, count});
  }

  /// Raises the offsets on one side to clear a placed circle. centre.y is its offset towards that side.
  void raiseSide(Span window, Vec centre, double reach, int side) {
    Block* const all = blocks.data();
    Key* const keys = &tree[leaves];
    for (int index = window.begin; index < window.end; index++) {
      Block& block = all[index];
      F64x2 least{farAway, farAway};
#pragma clang loop unroll(full)
      for (int lane = 0; lane < blockSize; lane += 2) {
        double* const offsets = &block.offsets[side][lane];
        const F64x2 raised =
            simd::greater(simd::load<F64x2>(offsets), block.halfChords(lane, centre.x, reach) + centre.y);
        simd::store(offsets, raised);
        least = simd::lesser(least, block.keys(lane, raised, simd::load<F64x2>(&block.offsets[1 - side][lane])));
      }
      keys[index] = std::bit_cast<Key>(lesser(least[0], least[1]));
    }
    replay(window);
  }

  /// Raises only those offsets that a placed circle blocks, on either side: a slot may still fit in a gap below it.
  [[gnu::noinline]] void raiseBlocked(Span window, Vec centre, double reach) {
    for (int index = window.begin; index < window.end; index++) {
      Block& block = blocks[index];
      F64x2 least{farAway, farAway};
      for (int lane = 0; lane < blockSize; lane += 2) {
        const F64x2 half = block.halfChords(lane, centre.x, reach);
        const F64x2 middle = centre.y - simd::load<F64x2>(&rests[index * blockSize + lane]);
        const F64x2 inner = half - 1e-9 * (simd::load<F64x2>(&block.radius[lane]) + reach);
        const auto raise = [&](double* offsets, F64x2 to) {
          const F64x2 from = simd::load<F64x2>(offsets),
                      raised = simd::greater(from, to - from < inner ? to + half : from);
          simd::store(offsets, raised);
          return raised;
        };
        const F64x2 up = raise(&block.offsets[0][lane], middle), down = raise(&block.offsets[1][lane], -middle);
        least = simd::lesser(least, block.keys(lane, up, down));
      }
      tree[leaves + index] = std::bit_cast<Key>(lesser(least[0], least[1]));
    }
    replay(window);
  }

  /// Recomputes the keys of the blocks. A circle that is out of reach raises no offset.
  void rekey(Span window) { raiseBlocked(window, {-farAway, 0}, 0); }

  /// Updates the tournament tree above the window's blocks.
  [[gnu::noinline]] void replay(Span window) {
    Key* const keys = tree.data();
    for (int first = (leaves + window.begin) / blockSize, last = (leaves + window.end - 1) / blockSize; first > 0;
         first /= blockSize, last /= blockSize) {
      // Always at least two nodes, which makes the loop predictable.
      for (int node = first, end = std::max(first + 1, last); node <= end; node++) {
        const Key* const children = &keys[std::ptrdiff_t{node} * blockSize];
        const auto least = [](Key a, Key b) { return a < b ? a : b; };
        keys[node] = least(least(least(children[0], children[1]), least(children[2], children[3])),
                           least(least(children[4], children[5]), least(children[6], children[7])));
      }
    }
  }

  std::span<const Item> circles;
  Sides sides;
  double padding;
  bool needsConfirming;
  /// Its positions are the slots.
  CircleIndex byValue;
  std::span<const SortKey> dots;
  Vector<Block> blocks;
  /// The rest height of each slot. The usual case never reads it, so it would only spread the blocks out.
  Vector<double> rests;
  /// A slot is a range in `dots`: the waiting circles that share a value, radius and rest height. Only the first
  /// competes for the next place.
  Vector<Span> slots;
  double emptySlots = 0;
  /// How many empty slots have been raised in vain, times the number of slots.
  double waste = 0;
  Vector<int> slotOfItem;
  /// An eight-way tournament tree of each block's least key, with its root at index 1.
  Vector<Key> tree;
  int leaves = 0;
};

}  // namespace

bool shareRestHeight(std::span<const Item> circles, const Sides& sides) {
  return std::ranges::all_of(
      circles, [&](const Item& circle) { return sides.restHeightOf(circle) == sides.restHeightOf(circles[0]); });
}

bool packCompactDots(std::span<const Item> circles, std::span<const int> waiting, const Sides& sides, double padding,
                     bool needsConfirming, Placer& placer) {
  Packer packer(circles, waiting, sides, padding, needsConfirming);
  if (!packer.isWorthwhile()) return false;
  packer.run(placer);
  return true;
}

}  // namespace hitmask
