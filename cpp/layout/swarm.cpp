#include "layout/swarm.hpp"

#include "base/hash.hpp"
#include "base/sort_key.hpp"
#include "layout/clumps.hpp"
#include "layout/lattice.hpp"

namespace hitmask {
namespace {

/// The shapes at a scale, each with the number of rows that have it.
Vector<SlabShape> scaledShapes(std::span<const SlabShape> shapes, std::span<const double> shapeOfRow, double scale) {
  Vector<SlabShape> scaled(shapes.begin(), shapes.end());
  for (SlabShape& shape : scaled) shape.scale(scale);
  for (const double row : shapeOfRow) {
    const int shape = floorWithin(row, -1, static_cast<int>(shapes.size()) - 1);
    if (shape >= 0) scaled[shape].itemCount++;
  }
  return scaled;
}

class Layout {
 public:
  /// `scaler` is null if there are no shapes.
  Layout(const SwarmRows& given, const SwarmSettings& wanted, decltype(&scaledShapes) scaler)
      : rows(given), settings(wanted), scaleShapes(scaler), rules(wanted.rules) {
    if (settings.seed != 0) rules.phase = hashToUnit(settings.seed, -1);
    if (priority == Priority::automatic)
      priority = rules.method == Method::compact ? Priority::largest : Priority::none;
    order.resizeUnset(rows.values.size());
    std::size_t count = 0;
    for (int row = 0; row < std::ssize(rows.values); row++) {
      if (!std::isnan(rows.values[row])) order[count++] = {sortKeyOf(row), 0, row};
    }
    order.resizeUnset(count);
    if (std::ranges::any_of(order, [&](const SortKey& entry) { return entry.key != order[0].key; })) sortByKey(order);
    if (priority != settings.priority) rules.leaders = countLeaders();
    if (rules.method >= Method::hex) return;
    if (std::ranges::all_of(rows.previous, [](double height) { return std::isnan(height); })) return;
    for (const SortKey& entry : order) previous.push_back(rows.previous[entry.index]);
  }

  [[clang::minsize]] Swarm run() {
    Trial best = tryScale(1);
    if (rules.overflow == Overflow::shrink && !fits(best)) shrink(best);
    Swarm swarm{Vector<double>(rows.values.size(), notANumber), {}, std::move(best.packing.overflowed), {}, best.scale};
    if (settings.tolerance > 0 || rules.method >= Method::hex) swarm.values = swarm.heights;
    for (int& index : swarm.overflowed) index = order[index].index;
    for (std::size_t item = 0; item < order.size(); item++) {
      const double height = swarm.heights[order[item].index] = best.packing.heights[item];
      if (std::isnan(height)) continue;
      if (!swarm.values.empty()) swarm.values[order[item].index] = best.items[item].value;
      const Box box = itemOf(order[item].index, settings.slabShapes).box();
      swarm.extent.include(height + box.min.y * best.scale);
      swarm.extent.include(height + box.max.y * best.scale);
    }
    return swarm;
  }

 private:
  struct Trial {
    double scale;
    Packing packing;
    /// Their shapes are no longer valid.
    Vector<Item> items;
  };

  /// Method::compact leaves a large item that misses the baseline until last, at the rim. So if two of the few that
  /// stand out are in each other's way, those are placed first.
  [[clang::minsize]] int countLeaders() const {
    constexpr int most = 32;
    constexpr double timesMedianArea = 6;
    int count = 0;
    bool doMeet = false;
    for (;
         count < most && count < std::ssize(order) && order[count].key < timesMedianArea * order[order.size() / 2].key;
         count++) {
      const Item item = itemOf(order[count].index, settings.slabShapes);
      for (const SortKey& entry : std::span(order).first(count)) {
        const Item other = itemOf(entry.index, settings.slabShapes);
        doMeet |= 2 * std::abs(item.value - other.value) < item.box().size().x + other.box().size().x;
      }
    }
    return doMeet ? count : 0;
  }

  [[clang::minsize]] double leastScale() const {
    double smallest = infinity;
    for (const SortKey& entry : order) {
      const double radius = largest(itemOf(entry.index, settings.slabShapes).box().size()) / 2;
      if (radius > 0) smallest = lesser(smallest, radius);
    }
    return lesser(1, settings.minRadius / smallest);
  }

  bool fits(const Trial& trial) const { return trial.packing.overflowed.size() <= unavoidableOverflows; }

  [[gnu::noinline]] Item itemOf(int row, std::span<const SlabShape> slabShapes) const {
    Item item{rows.values[row], rows.baselines[row], rows.radii[row], nullptr, settings.side, settings.band};
    if (!rows.sides.empty()) item.side = static_cast<Side>(floorWithin(rows.sides[row], 0, 2));
    if (!rows.bands.empty()) item.band = lesser(infinity, rows.bands[row]);
    const int shape =
        rows.shapes.empty() ? -1 : floorWithin(rows.shapes[row], -1, static_cast<int>(slabShapes.size()) - 1);
    if (shape >= 0) std::tie(item.radius, item.slabShape) = std::pair(0, &slabShapes[shape]);
    return item;
  }

  /// Rows with lesser keys are placed first.
  double sortKeyOf(int row) const {
    if (priority == Priority::none) return 0;
    if (priority == Priority::random) return hashToUnit(settings.seed, row);
    if (priority == Priority::given) return rows.ranks.empty() ? 0 : rows.ranks[row];
    if (priority != Priority::largest) return rows.values[row] * (priority == Priority::ascending ? 1 : -1);
    const Vec size = itemOf(row, settings.slabShapes).box().size();
    return -size.x * size.y;
  }

  [[gnu::noinline]] Trial tryScale(double scale) {
    const Vector<SlabShape> slabShapes =
        scaleShapes != nullptr ? scaleShapes(settings.slabShapes, rows.shapes, scale) : Vector<SlabShape>();
    Vector<Item> items;
    items.resizeUnset(order.size());
    for (std::size_t item = 0; item < order.size(); item++) {
      items[item] = itemOf(order[item].index, slabShapes);
      items[item].radius *= scale;
    }
    rules.padding = settings.rules.padding * (scalesPadding ? scale : 1);
    if (settings.tolerance > 0) spreadTies(items, rules.padding, settings.tolerance);
    if (rules.method >= Method::hex) {
      const Lattice lattice(items, rules.padding, rules.method == Method::hex);
      for (Item& item : items) item.value = lattice.nearestColumn(item.value);
    }
    return {scale, pack(items, previous, rules), std::move(items)};
  }

  /// Searches for the largest scale at which the items fit the band. If the padding alone overfills the band, it is
  /// scaled too. Items that obstacles keep out of the band at any scale are allowed to overflow.
  [[clang::minsize]] void shrink(Trial& best) {
    constexpr double precision = 1.004, tiny = 1e-9;
    const double least = leastScale();
    if (least == 0 && (rules.padding > 0 || rules.obstacles != nullptr))
      unavoidableOverflows = tryScale(tiny).packing.overflowed.size();
    if (unavoidableOverflows > 0 && rules.padding > 0) {
      scalesPadding = true;
      const std::size_t withoutPadding = tryScale(tiny).packing.overflowed.size();
      scalesPadding = withoutPadding < unavoidableOverflows;
      unavoidableOverflows = std::min(unavoidableOverflows, withoutPadding);
    }
    double tooLarge = 1, excess = best.packing.fill;
    const auto narrow = [&](Trial trial) {
      if (fits(trial)) {
        best = std::move(trial);
      } else {
        tooLarge = trial.scale;
        excess = trial.packing.fill;
      }
    };
    for (int round = 0; !fits(best); round++) {
      // Dividing the scale by the excess would suffice, were it not for padding and obstacles. So each retry shrinks by
      // a growing extra factor.
      const double scale = tooLarge / (std::min(excess, 1e3) * (1 + 0.001 * (1 << 2 * std::min(round, 12))));
      if (least > 0 && !(scale > least)) {
        best = tryScale(least);
        if (!fits(best)) return;
        break;
      }
      if (!(scale > 1e-100)) return;
      narrow(tryScale(scale));
    }
    // Interpolate on the band needed, unless previous heights or obstacles keep it from following the scale. In that
    // case, bisect.
    const bool canInterpolate = previous.empty() && rules.obstacles == nullptr;
    while (tooLarge > best.scale * precision) {
      const double fill = best.packing.fill;
      if (canInterpolate && rules.padding == 0 && fill * precision > 1) return;
      // This order of arguments also clamps NaN, which arises if the band is so thin that fill and excess are infinite.
      const double share = canInterpolate ? lesser(0.8, greater(0.2, (0.999 - fill) / (excess - fill))) : 0.5;
      narrow(tryScale(best.scale + (tooLarge - best.scale) * share));
    }
  }

  const SwarmRows& rows;
  const SwarmSettings& settings;
  decltype(&scaledShapes) scaleShapes;
  PackingRules rules;
  Priority priority = settings.priority;
  bool scalesPadding = false;
  /// How many items overflow even at a tiny scale.
  std::size_t unavoidableOverflows = 0;
  /// The rows that are not missing, by priority, and the previous height of each if any has one.
  Vector<SortKey> order;
  Vector<double> previous;
};

}  // namespace

Swarm layOutSwarm(const SwarmRows& rows, const SwarmSettings& settings) {
  return Layout(rows, settings, scaledShapes).run();
}

Swarm layOutCircles(const SwarmRows& rows, const SwarmSettings& settings) {
  return Layout(rows, settings, nullptr).run();
}

}  // namespace hitmask
