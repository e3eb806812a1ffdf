#include "layout/packing.hpp"

#include <numbers>
#include <optional>

#include "base/status.hpp"
#include "layout/compact_dots.hpp"
#include "layout/lattice.hpp"
#include "layout/neighbourhood.hpp"
#include "layout/offset_tree.hpp"
#include "layout/quasirandom.hpp"

namespace hitmask {
namespace {

class Packer final : Placer {
 public:
  Packer(std::span<const Item> all, std::span<const double> earlier, const PackingRules& given)
      : items(all),
        previous(earlier),
        rules(given),
        packing{Vector<double>(all.size(), notANumber)},
        isDone(all.size()) {}

  [[clang::minsize]] Packing run() && {
    const bool areSidesMixed = std::ranges::any_of(items, [&](const Item& item) { return item.side != items[0].side; });
    const bool isScattered = rules.method == Method::quasirandom;
    if (areSidesMixed) gap = greater(gap, rules.padding / 2);
    if (!previous.empty() || rules.obstacles != nullptr || isScattered || areSidesMixed || rules.leaders > 0)
      makeGrid();
    if (!isScattered) keepPrevious();
    for (int item = 0; item < rules.leaders; item++) {
      if (!isDone[item]) placeNearest(item);
    }
    Vector<int> waiting;
    waiting.reserve(items.size());
    for (const Side side : {Side::both, Side::positive, Side::negative}) {
      waiting.clear();
      for (int item = 0; item < std::ssize(items); item++) {
        if (items[item].side == side && !isDone[item]) waiting.pushUnchecked(item);
      }
      if (!waiting.empty()) packSide(waiting, {side, gap});
    }
    return std::move(packing);
  }

 private:
  [[clang::minsize]] void packSide(std::span<const int> waiting, const Sides& sides) {
    if (rules.method == Method::quasirandom) return scatterAround(waiting, sides);
    if (rules.method >= Method::hex) {
      if (!shareRestHeight(items, Sides())) makeGrid();
      return Lattice(items, rules.padding, rules.method == Method::hex)
          .stack(items, waiting, sides, placed.has_value(), *this);
    }
    const bool areCircles = std::ranges::none_of(items, &Item::slabShape);
    // Where many have kept their places, the rest must search among them, and an OffsetTree shares those searches.
    const bool haveFewStayed = previous.empty() || 8 * (items.size() - waiting.size()) <= items.size();
    if (areCircles && rules.method == Method::compact && haveFewStayed) {
      if (!shareRestHeight(items, sides)) makeGrid();
      if (packCompactDots(items, waiting, sides, rules.padding, placed.has_value(), *this)) return;
    }
    if (!areCircles || rules.method != Method::swarm || placed || !packAmongNeighbours(waiting, sides))
      packWithOffsetTree(waiting, sides);
  }

  [[gnu::noinline]] double restHeightOf(const Item& item) const { return Sides{item.side, gap}.restHeightOf(item); }

  [[clang::minsize]] void placeNearest(int index) {
    const Item& item = items[index];
    const double rest = restHeightOf(item);
    const Vec offsets(item.side == Side::negative ? infinity : firstFree(index, rest, 1) - rest,
                      item.side == Side::positive ? infinity : rest - firstFree(index, rest, -1));
    place(index, chooseSide(index, offsets));
  }

  /// Creates the grid on demand, since only some methods need it. The first call must come before anything is placed.
  [[clang::minsize]] PlacedGrid& makeGrid() {
    if (placed) return *placed;
    const std::span<const Slab> slabs = rules.obstacles != nullptr ? rules.obstacles->slabs : std::span<const Slab>();
    PlacedGrid& made = placed.emplace(items, slabs.size(), rules.padding);
    for (const Slab& slab : slabs)
      made.add({slab.box(), Vec(0), 0, rules.obstacles->thickness, rules.obstacles->pass, {&slab, 1}}, -1);
    return made;
  }

  bool packAmongNeighbours(std::span<const int> waiting, const Sides& sides) {
    Neighbourhood neighbourhood(items, waiting, sides, rules.padding);
    if (!neighbourhood.isWorthwhile()) return false;
    for (const int item : waiting) {
      const double height = chooseSide(item, neighbourhood.offsetsOf(item));
      if (place(item, height)) neighbourhood.add(item, height);
    }
    return true;
  }

  /// The general path, for any shapes and any number of neighbours.
  void packWithOffsetTree(std::span<const int> waiting, const Sides& sides) {
    OffsetTree offsetTree(items, waiting, sides, makeGrid(), rules.method == Method::compact);
    for (int item : waiting) {
      if (rules.method == Method::compact) item = offsetTree.nearest();
      const Vec offsets = offsetTree.take(item);
      if (rules.method == Method::compact && offsets == Vec(infinity)) unwindCall(Status::badArgument);
      place(item, chooseSide(item, offsets));
    }
  }

  double firstFree(int item, double height, int sign) override {
    return makeGrid().firstFree(items[item], height, sign);
  }

  /// The least band that contains the item at this height.
  double bandNeeded(const Item& item, double height) const {
    const Box box = item.box();
    const double above = height - item.baseline + box.max.y, below = item.baseline - height - box.min.y;
    if (item.side == Side::both) return 2 * greater(above, below);
    return item.side == Side::positive ? above : below;
  }

  bool fits(const Item& item, double height) const {
    return bandNeeded(item, height) <= item.band * (1 + tieShare) + coordinateTolerance * std::abs(height);
  }

  /// Returns the height on the side with the lesser offset. An off-centre shape may fit the band only on the other
  /// side, or only farther out.
  double chooseSide(int index, Vec offsets) {
    const Item& item = items[index];
    const double rest = restHeightOf(item);
    const int nearer = nearerSide(offsets);
    noteChoice(offsets);
    const double height = rest + (1 - 2 * nearer) * offsets[nearer];
    if (item.slabShape == nullptr || item.side != Side::both || fits(item, height)) return height;
    for (const int side : {nearer, 1 - nearer}) {
      const int sign = 1 - 2 * side;
      const double start = sign * greater(sign * rest + offsets[side], sign * clamped(item, rest));
      const double free = fits(item, start) ? firstFree(index, start, sign) : start;
      if (fits(item, free)) return free;
    }
    return height;
  }

  /// Clamps the height so that the item lies within the band. An item that is larger than the band gets its rest
  /// height.
  [[clang::minsize]] double clamped(const Item& item, double height) const {
    const Side side = item.side;
    const double bottom =
        item.baseline - (side == Side::both ? item.band / 2 : (side == Side::negative ? item.band : 0));
    const double least = bottom - item.box().min.y, most = bottom + item.band - item.box().max.y;
    return least <= most ? std::clamp(height, least, most) : restHeightOf(item);
  }

  bool place(int index, double height) override {
    const Item& item = items[index];
    isDone[index] = true;
    if (rules.overflow == Overflow::shrink) packing.fill = greater(packing.fill, bandNeeded(item, height) / item.band);
    if (item.band < infinity && !fits(item, height)) {
      packing.overflowed.push_back(index);
      if (rules.overflow == Overflow::clamp) {
        // An item with a previous height stays on that side of the baseline.
        const bool wasOpposite = !previous.empty() && (previous[index] - item.baseline) * (height - item.baseline) < 0;
        packing.heights[index] =
            clamped(item, wasOpposite && item.side == Side::both ? 2 * item.baseline - height : height);
      }
      if (rules.overflow == Overflow::wrap) {
        // The golden-ratio sequence spreads any run of them evenly.
        const double turns = static_cast<double>(packing.overflowed.size()) * std::numbers::phi;
        const double least = clamped(item, -infinity), most = clamped(item, infinity);
        packing.heights[index] = least + (most - least) * (turns - std::floor(turns));
      }
      if (rules.overflow != Overflow::spill && rules.overflow != Overflow::shrink) return false;
    }
    packing.heights[index] = height;
    if (placed && rules.method != Method::quasirandom) placed->add(item.outlineAt(height), index);
    return true;
  }

  bool mayKeep(const Item& item, double height) {
    const double beyondRest = (height - restHeightOf(item)) * (item.side == Side::negative ? -1 : 1);
    const bool isOnSide = item.side == Side::both || beyondRest >= -coordinateTolerance * std::abs(height);
    return isOnSide && (rules.overflow == Overflow::spill || fits(item, height)) && makeGrid().isFree(item, height);
  }

  /// Gives items their previous heights where those are still free. Items nearest their baselines go first, so that an
  /// item that was clamped on top of others does not displace them.
  [[clang::minsize]] void keepPrevious() {
    Vector<SortKey> returning;
    for (int item = 0; item < std::ssize(previous); item++) {
      if (!std::isnan(previous[item])) returning.push_back({bandNeeded(items[item], previous[item]), 0, item});
    }
    sortByKey(returning);
    for (const SortKey& entry : returning) {
      const int item = entry.index;
      if (rules.settle >= 0) {
        glide(item);
      } else if (mayKeep(items[item], previous[item])) {
        place(item, previous[item]);
      }
    }
  }

  /// Lets an item fall a little, and then be pushed outward by those that were nearer the baseline, which are placed
  /// already. So neighbours keep their order.
  [[clang::minsize]] void glide(int index) {
    const Item& item = items[index];
    const double rest = restHeightOf(item), offset = previous[index] - rest;
    if (offset == 0) return placeNearest(index);
    const int sign = item.side == Side::negative || (item.side == Side::both && offset < 0) ? -1 : 1;
    const double fallen = sign * offset > rules.settle ? previous[index] - sign * rules.settle : rest;
    const double height = firstFree(index, fallen, sign);
    if (rules.overflow == Overflow::spill || fits(item, height)) place(index, height);
  }

  /// Method::quasirandom. Items may overlap each other, but are moved clear of obstacles.
  [[clang::minsize]] void scatterAround(std::span<const int> waiting, const Sides& sides) {
    for (const auto [value, height, item] : scatter(items, waiting, sides, rules.padding, rules.phase)) {
      const bool isKept = !previous.empty() && !std::isnan(previous[item]) && mayKeep(items[item], previous[item]);
      const double up = firstFree(item, height, 1), down = firstFree(item, height, -1);
      const Side side = sides.side;
      const bool goesDown =
          side == Side::both ? bandNeeded(items[item], down) < bandNeeded(items[item], up) : side == Side::negative;
      place(item, isKept ? previous[item] : (goesDown ? down : up));
    }
  }

  std::span<const Item> items;
  std::span<const double> previous;
  const PackingRules& rules;
  double gap = rules.gap;
  Packing packing;
  /// Whether each item has been placed, or found not to fit.
  Vector<bool> isDone;
  std::optional<PlacedGrid> placed;
};

}  // namespace

Packing pack(std::span<const Item> items, std::span<const double> previous, const PackingRules& rules) {
  return Packer(items, previous, rules).run();
}

}  // namespace hitmask
