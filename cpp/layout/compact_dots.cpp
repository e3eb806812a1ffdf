#include "layout/compact_dots.hpp"

#include <bit>

#include "2d/mask/pixel_rect.hpp"
#include "base/sort_key.hpp"

namespace hitmask {
namespace {

using simd::F64x2;
using U64x2 = std::uint64_t __attribute__((vector_size(16)));

constexpr int blockSize = 8;
/// The mean number of neighbours per circle at which this packer and an OffsetTree take about equally long.
constexpr double maxMeanNeighbours = 10000;
/// The offset of an empty slot or a forbidden side. It is finite because a key overwrites the low bits, which would
/// turn infinity into NaN.
constexpr double farAway = 1e300;

/// Eight slots as a structure of arrays, for SIMD. `offsets` holds each slot's offsets up and down from its rest
/// height, and `rank` the index of its next item.
struct Block {
  std::array<double, blockSize> value, radius, rest;
  std::array<std::array<double, blockSize>, 2> offsets;
  std::array<std::uint64_t, blockSize> rank;
};

/// The waiting circles that share a value, radius and rest height. Only the first competes for the next place.
struct Slot {
  /// The slot's range in `dots`.
  Span members;
  /// The range of blocks that hold the slot's neighbours.
  Span window;
};

class Packer {
 public:
  [[clang::minsize]] Packer(std::span<const Item> all, std::span<const int> waiting, const Sides& allowed,
                            double leastGap, bool confirms)
      : circles(all),
        sides(allowed),
        padding(leastGap),
        needsConfirming(confirms),
        dots(waiting.size()),
        blocks(waiting.size() / blockSize + 1),
        slotOfItem(all.size()) {
    for (std::size_t i = 0; i < waiting.size(); i++) {
      const Item& circle = circles[waiting[i]];
      // The secondary key only serves to make identical circles adjacent.
      dots[i] = {circle.value, circle.radius + 1e3 * circle.baseline, waiting[i]};
    }
    sortByKey(dots);
    slots.reserve(dots.size());
    for (int dot = 0; dot < std::ssize(dots); dot++) {
      const Item &circle = circles[dots[dot].index], &last = circles[dots[std::max(dot - 1, 0)].index];
      maxRadius = greater(maxRadius, circle.radius);
      if (dot > 0 && circle.value == last.value && circle.radius == last.radius && circle.baseline == last.baseline) {
        slots.back().members.end++;
      } else {
        write(slots.size(), dots[dot].index,
              {sides.side == Side::negative ? farAway : 0, sides.side == Side::positive ? farAway : 0});
        slots.push_back({{dot, dot + 1}});
      }
    }
    arrange();
  }

  double meanNeighbours() const {
    double sum = 0;
    for (const Slot& slot : slots) sum += static_cast<double>(slot.members.size()) * slot.window.size() * blockSize;
    return sum / static_cast<double>(dots.size());
  }

  void run(Placer& placer) {
    for (std::size_t left = dots.size(); left > 0;) {
      const int item = static_cast<int>(std::bit_cast<std::uint64_t>(tree[1]) & tieBits), index = slotOfItem[item];
      Block& block = blocks[index / blockSize];
      const int lane = index % blockSize, side = nearerSide({block.offsets[0][lane], block.offsets[1][lane]}),
                sign = 1 - 2 * side;
      const double offset = block.offsets[side][lane], height = block.rest[lane] + sign * offset;
      const double free = needsConfirming ? placer.firstFree(item, height, sign) : height;
      const Span ownBlock{index / blockSize, index / blockSize + 1};
      // If the place is blocked, raise the offset and pick again, unless the change would be lost to round-off.
      if (free != height && sign * (free - block.rest[lane]) > offset) {
        block.offsets[side][lane] = sign * (free - block.rest[lane]);
        raise(ownBlock);
        continue;
      }
      Slot& slot = slots[index];
      if (++slot.members.begin == slot.members.end) {
        block.offsets[0][lane] = block.offsets[1][lane] = farAway;
        emptySlots++;
      } else {
        block.rank[lane] = dots[slot.members.begin].index;
        slotOfItem[block.rank[lane]] = index;
      }
      if (placer.place(item, free)) {
        raise(slot.window, {block.value[lane], needsConfirming ? free : offset}, block.radius[lane], side);
      } else {
        raise(ownBlock);
      }
      left--;
      if (emptySlots > 64 + std::ssize(slots) / 3) dropEmptySlots();
    }
  }

 private:
  /// Fills a slot's lane. A negative item writes padding that is out of every circle's reach.
  [[gnu::noinline]] void write(std::size_t index, int item, Vec offsets) {
    Block& block = blocks[index / blockSize];
    const std::size_t lane = index % blockSize;
    block.value[lane] = item < 0 ? farAway : circles[item].value;
    block.offsets[0][lane] = offsets[0];
    block.offsets[1][lane] = offsets[1];
    if (item < 0) return;
    block.radius[lane] = circles[item].radius;
    block.rest[lane] = sides.restHeightOf(circles[item]);
    block.rank[lane] = item;
    slotOfItem[item] = static_cast<int>(index);
  }

  void dropEmptySlots() {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < slots.size(); index++) {
      if (slots[index].members.isEmpty()) continue;
      const auto& offsets = blocks[index / blockSize].offsets;
      write(kept, dots[slots[index].members.begin].index,
            {offsets[0][index % blockSize], offsets[1][index % blockSize]});
      slots[kept++] = slots[index];
    }
    slots.resize(kept);
    emptySlots = 0;
    arrange();
  }

  /// Finds each slot's window of neighbours, and builds the tournament tree.
  [[gnu::noinline]] void arrange() {
    const int count = static_cast<int>(slots.size()) / blockSize + 1;
    for (std::size_t index = slots.size(); index < std::size_t(count) * blockSize; index++)
      write(index, -1, Vec(farAway));
    const double reach = (2 * maxRadius + padding) * (1 + 1e-9);
    Span window;
    for (std::size_t index = 0; index < slots.size(); index++) {
      const double value = blocks[index / blockSize].value[index % blockSize];
      while (value - blocks[window.begin].value.back() > reach) window.begin++;
      while (window.end < count && blocks[window.end].value[0] - value <= reach) window.end++;
      slots[index].window = window;
    }
    leaves = static_cast<int>(std::bit_ceil(static_cast<unsigned>(count)));
    tree.assign(std::size_t{2} * leaves, farAway);
    raise({0, count});
  }

  /// Raises the offsets in the window's blocks to clear a newly placed circle, if one is given, and updates the
  /// tournament tree. centre.y is the circle's height if needsConfirming, and otherwise its offset on `side`.
  [[gnu::noinline]] void raise(Span window, Vec centre = {-farAway, 0}, double radius = 0, int side = 0) {
    const bool isGeneral = needsConfirming;
    const bool raisesBoth = isGeneral || centre.y < 2 * maxRadius + padding;
    const double reach = radius + padding, value = centre.x, offset = centre.y;
    if (isGeneral) side = 0;
    double* const keys = tree.data();
    for (int index = window.begin; index < window.end; index++) {
      Block& block = blocks[index];
      double *near = block.offsets[side].data(), *far = block.offsets[1 - side].data();
      F64x2 least{farAway, farAway};
#pragma clang loop unroll(full)
      for (int lane = 0; lane < blockSize; lane += 2) {
        const F64x2 across = simd::load<F64x2>(&block.value[lane]) - value;
        const F64x2 radii = simd::load<F64x2>(&block.radius[lane]) + reach;
        // For a slot that is out of reach this is NaN, which raises nothing.
        const F64x2 half = __builtin_elementwise_sqrt(radii * radii - across * across);
        F64x2 raised = simd::load<F64x2>(near + lane), other = simd::load<F64x2>(far + lane);
        if (isGeneral) {
          // Raise only offsets that the circle blocks: a slot may still fit in a gap below the circle.
          const F64x2 middle = offset - simd::load<F64x2>(&block.rest[lane]), inner = half - 1e-9 * radii;
          const auto lift = [&](F64x2 from, F64x2 to) {
            return simd::greater(from, to - from < inner ? to + half : from);
          };
          raised = lift(raised, middle);
          other = lift(other, -middle);
        } else {
          raised = simd::greater(raised, half + offset);
          if (raisesBoth) other = simd::greater(other, half - offset);
        }
        simd::store(near + lane, raised);
        simd::store(far + lane, other);
        const U64x2 key =
            roundedForTies(simd::as<U64x2>(simd::lesser(raised, other))) | simd::load<U64x2>(&block.rank[lane]);
        least = simd::lesser(least, simd::as<F64x2>(key));
      }
      keys[leaves + index] = lesser(least[0], least[1]);
    }
    for (std::size_t first = (leaves + window.begin) / 2, last = (leaves + window.end - 1) / 2; first > 0;
         first /= 2, last /= 2) {
      for (std::size_t node = first; node <= last; node++) keys[node] = lesser(keys[2 * node], keys[2 * node + 1]);
    }
  }

  std::span<const Item> circles;
  Sides sides;
  double padding;
  bool needsConfirming;
  /// The items to place, sorted by value.
  Vector<SortKey> dots;
  double maxRadius = 0;
  Vector<Block> blocks;
  Vector<Slot> slots;
  int emptySlots = 0;
  Vector<int> slotOfItem;
  /// A tournament tree of each block's least key, with its root at index 1. A key is an offset whose low bits are
  /// replaced by the item's index, so the least key identifies its item, and ties go by priority.
  Vector<double> tree;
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
  if (packer.meanNeighbours() > maxMeanNeighbours) return false;
  packer.run(placer);
  return true;
}

}  // namespace hitmask
