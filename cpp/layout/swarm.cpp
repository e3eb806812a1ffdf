#include "layout/swarm.hpp"

#include "base/hash.hpp"
#include "base/sort_key.hpp"

namespace hitmask {
namespace {

class Layout {
 public:
  Layout(const SwarmRows& given, const SwarmSettings& wanted) : rows(given), settings(wanted), rules(wanted.rules) {
    if (settings.seed != 0) rules.phase = hashToShare(settings.seed, -1);
    order.resize(rows.values.size());
    std::size_t count = 0;
    for (int row = 0; row < std::ssize(rows.values); row++) {
      if (!std::isnan(rows.values[row])) order[count++] = {urgencyOf(row), 0, row};
    }
    order.resize(count);
    if (settings.priority != Priority::none) sortByKey(order);
    if (std::ranges::all_of(rows.previous, [](double height) { return std::isnan(height); })) return;
    for (const SortKey& entry : order) previous.push_back(rows.previous[entry.index]);
  }

  Swarm run() {
    Trial best = tryScale(1);
    if (rules.overflow == Overflow::shrink && !fits(best)) shrink(best);
    Swarm swarm{Vector<double>(rows.values.size(), notANumber), std::move(best.packing.overflowed), {}, best.scale};
    for (int& index : swarm.overflowed) index = order[index].index;
    for (std::size_t item = 0; item < order.size(); item++) {
      const double height = swarm.heights[order[item].index] = best.packing.heights[item];
      if (std::isnan(height)) continue;
      const Box box = itemOf(order[item].index, settings.profiles).box();
      swarm.extent.include(height + box.min.y * best.scale);
      swarm.extent.include(height + box.max.y * best.scale);
    }
    return swarm;
  }

 private:
  struct Trial {
    double scale;
    Packing packing;
  };

  bool fits(const Trial& trial) const { return trial.packing.overflowed.size() <= walledOut; }

  Item itemOf(int row, std::span<const Profile> profiles) const {
    const Item circle{rows.values[row], rows.baselines[row], rows.radii[row]};
    const int shape =
        rows.shapes.empty() ? -1 : floorWithin(rows.shapes[row], -1, static_cast<int>(profiles.size()) - 1);
    return shape < 0 ? circle : Item{circle.value, circle.baseline, 0, &profiles[shape]};
  }

  /// Less goes first.
  double urgencyOf(int row) const {
    if (settings.priority == Priority::none) return 0;
    if (settings.priority == Priority::random) return hashToShare(settings.seed, row);
    if (settings.priority == Priority::given) return rows.ranks.empty() ? 0 : rows.ranks[row];
    if (settings.priority != Priority::largest)
      return rows.values[row] * (settings.priority == Priority::ascending ? 1 : -1);
    const Vec size = itemOf(row, settings.profiles).box().size();
    return -size.x * size.y;
  }

  [[gnu::noinline]] Trial tryScale(double scale) {
    Vector<Profile> profiles(settings.profiles.begin(), settings.profiles.end());
    for (Profile& profile : profiles) profile.scale(scale);
    Vector<Item> items(order.size());
    for (std::size_t item = 0; item < order.size(); item++) {
      items[item] = itemOf(order[item].index, profiles);
      items[item].radius *= scale;
    }
    rules.padding = settings.rules.padding * (scalesPadding ? scale : 1);
    return {scale, pack(items, previous, rules)};
  }

  /// Closes in on the largest scale that fits. Where padding alone overfills the band it shrinks too. Items that
  /// obstacles keep out of the band at any scale are let be.
  void shrink(Trial& best) {
    constexpr double precision = 1.004, tiny = 1e-9;
    if (rules.padding > 0 || rules.obstacles != nullptr) walledOut = tryScale(tiny).packing.overflowed.size();
    if (walledOut > 0 && rules.padding > 0) {
      scalesPadding = true;
      const std::size_t withoutPadding = tryScale(tiny).packing.overflowed.size();
      scalesPadding = withoutPadding < walledOut;
      walledOut = std::min(walledOut, withoutPadding);
    }
    double tooLarge = 1, excess = best.packing.bandNeeded / rules.band;
    const auto narrow = [&](Trial trial) {
      if (fits(trial)) {
        best = std::move(trial);
      } else {
        tooLarge = trial.scale;
        excess = trial.packing.bandNeeded / rules.band;
      }
    };
    for (int round = 0; !fits(best); round++) {
      // The thickness falls at least as fast as the scale, but for padding and obstacles. Hence the growing steps.
      const double scale = tooLarge / (std::min(excess, 1e3) * (1 + 0.001 * (1 << 2 * std::min(round, 12))));
      if (!(scale > 1e-100)) return;
      narrow(tryScale(scale));
    }
    // Items that keep their heights fill the band at any scale, so they tell nothing.
    const bool canAim = previous.empty() && rules.obstacles == nullptr;
    while (tooLarge > best.scale * precision) {
      const double fill = best.packing.bandNeeded / rules.band;
      if (canAim && rules.padding == 0 && fill * precision > 1) return;
      // In this order they also turn NaN into a share, as when a band is so thin that both are infinite.
      const double share = canAim ? lesser(0.8, greater(0.2, (0.999 - fill) / (excess - fill))) : 0.5;
      narrow(tryScale(best.scale + (tooLarge - best.scale) * share));
    }
  }

  const SwarmRows& rows;
  const SwarmSettings& settings;
  PackingRules rules;
  bool scalesPadding = false;
  std::size_t walledOut = 0;
  /// The rows that are not missing, by priority, and the previous height of each if any has one.
  Vector<SortKey> order;
  Vector<double> previous;
};

}  // namespace

Swarm layOutSwarm(const SwarmRows& rows, const SwarmSettings& settings) {
  return Layout(rows, settings).run();
}

}  // namespace hitmask
