#include "layout/packing.hpp"

#include <optional>

#include "base/status.hpp"
#include "layout/compact_dots.hpp"
#include "layout/neighbourhood.hpp"
#include "layout/offset_tree.hpp"
#include "layout/quasirandom.hpp"

namespace hitmask {
namespace {

class Packer final : Placer {
 public:
  Packer(std::span<const Item> all, std::span<const double> earlier, const PackingRules& given)
      : items(all), previous(earlier), rules(given), packing{Vector<double>(all.size(), notANumber)} {}

  Packing run() && {
    const bool areCircles = std::ranges::none_of(items, &Item::slabShape);
    if (!previous.empty() || rules.obstacles != nullptr || rules.method == Method::quasirandom) makeGrid();
    if (rules.method == Method::quasirandom) {
      scatterAround();
      return std::move(packing);
    }
    keepPrevious();
    Vector<int> waiting;
    waiting.reserve(items.size());
    for (int item = 0; item < std::ssize(items); item++) {
      if (std::isnan(packing.heights[item])) waiting.pushUnchecked(item);
    }
    // Where many have kept their places, the rest must search among them, and an OffsetTree shares those searches.
    const bool haveFewStayed = 8 * (items.size() - waiting.size()) <= items.size();
    if (areCircles && rules.method == Method::compact && haveFewStayed) {
      if (!shareRestHeight(items, rules.sides)) makeGrid();
      if (packCompactDots(items, waiting, rules.sides, rules.padding, placed.has_value(), *this))
        return std::move(packing);
    }
    if (!areCircles || rules.method != Method::swarm || placed || !packAmongNeighbours(waiting))
      packWithOffsetTree(waiting);
    return std::move(packing);
  }

 private:
  /// Creates the grid on demand, since only some methods need it. The first call must come before anything is placed.
  [[clang::minsize]] PlacedGrid& makeGrid() {
    if (placed) return *placed;
    const std::span<const Slab> slabs = rules.obstacles != nullptr ? rules.obstacles->slabs : std::span<const Slab>();
    PlacedGrid& made = placed.emplace(items, slabs.size(), rules.padding);
    for (const Slab& slab : slabs)
      made.add({slab.box(), Vec(0), 0, rules.obstacles->thickness, rules.obstacles->pass, {&slab, 1}}, -1);
    return made;
  }

  bool packAmongNeighbours(std::span<const int> waiting) {
    Neighbourhood neighbourhood(items, waiting, rules.sides, rules.padding);
    if (!neighbourhood.isWorthwhile()) return false;
    for (const int item : waiting) {
      const double height = chooseSide(item, neighbourhood.offsetsOf(item));
      if (place(item, height)) neighbourhood.add(item, height);
    }
    return true;
  }

  /// The general path, for any shapes and any number of neighbours.
  void packWithOffsetTree(std::span<const int> waiting) {
    OffsetTree offsetTree(items, waiting, rules.sides, makeGrid(), rules.method == Method::compact);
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
    if (rules.sides.side == Side::both) return 2 * greater(above, below);
    return rules.sides.side == Side::positive ? above : below;
  }

  bool fits(const Item& item, double height) const {
    return bandNeeded(item, height) <= rules.band * (1 + tieShare) + coordinateTolerance * std::abs(height);
  }

  /// Returns the height on the side with the lesser offset. An off-centre shape may fit the band only on the other
  /// side, or only farther out.
  double chooseSide(int index, Vec offsets) {
    const Item& item = items[index];
    const double rest = rules.sides.restHeightOf(item);
    const int nearer = nearerSide(offsets);
    const double height = rest + (1 - 2 * nearer) * offsets[nearer];
    if (item.slabShape == nullptr || rules.sides.side != Side::both || fits(item, height)) return height;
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
    const Side side = rules.sides.side;
    const double bottom =
        item.baseline - (side == Side::both ? rules.band / 2 : (side == Side::negative ? rules.band : 0));
    const double least = bottom - item.box().min.y, most = bottom + rules.band - item.box().max.y;
    return least <= most ? std::clamp(height, least, most) : rules.sides.restHeightOf(item);
  }

  bool place(int index, double height) override {
    const Item& item = items[index];
    if (rules.overflow == Overflow::shrink) packing.bandNeeded = greater(packing.bandNeeded, bandNeeded(item, height));
    if (rules.band < infinity && !fits(item, height)) {
      packing.overflowed.push_back(index);
      if (rules.overflow == Overflow::clamp) {
        // An item with a previous height stays on that side of the baseline.
        const bool wasOpposite = !previous.empty() && (previous[index] - item.baseline) * (height - item.baseline) < 0;
        packing.heights[index] =
            clamped(item, wasOpposite && rules.sides.side == Side::both ? 2 * item.baseline - height : height);
      }
      if (rules.overflow == Overflow::clamp || rules.overflow == Overflow::omit) return false;
    }
    packing.heights[index] = height;
    if (placed && rules.method != Method::quasirandom) placed->add(item.outlineAt(height), index);
    return true;
  }

  bool mayKeep(const Item& item, double height) {
    const double beyondRest = (height - rules.sides.restHeightOf(item)) * (rules.sides.side == Side::negative ? -1 : 1);
    const bool isOnSide = rules.sides.side == Side::both || beyondRest >= -coordinateTolerance * std::abs(height);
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
      if (mayKeep(items[item], previous[item])) place(item, previous[item]);
    }
  }

  /// Method::quasirandom. Items may overlap each other, but are moved clear of obstacles.
  [[clang::minsize]] void scatterAround() {
    for (const auto [value, height, item] : scatter(items, rules.sides, rules.padding, rules.band, rules.phase)) {
      const bool isKept = !previous.empty() && !std::isnan(previous[item]) && mayKeep(items[item], previous[item]);
      const double up = firstFree(item, height, 1), down = firstFree(item, height, -1);
      const Side side = rules.sides.side;
      const bool goesDown =
          side == Side::both ? bandNeeded(items[item], down) < bandNeeded(items[item], up) : side == Side::negative;
      place(item, isKept ? previous[item] : (goesDown ? down : up));
    }
  }

  std::span<const Item> items;
  std::span<const double> previous;
  const PackingRules& rules;
  Packing packing;
  std::optional<PlacedGrid> placed;
};

}  // namespace

Packing pack(std::span<const Item> items, std::span<const double> previous, const PackingRules& rules) {
  return Packer(items, previous, rules).run();
}

}  // namespace hitmask
