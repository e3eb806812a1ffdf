#include "layout/labels/labels.hpp"

#include "base/hash.hpp"
#include "layout/labels/candidates.hpp"

// A greedy start, and then a local search. A hidden label takes a place that only one label blocks if that one can move
// on, by the same rule: an ejection chain. Failing that, the two may swap, which keeps the count and opens other
// places. Labels are taken in tiers of equal priority, and a later tier may move, but never hide, those of an earlier
// one.
namespace hitmask {
namespace {

class Labeller {
 public:
  Labeller(const LabelRows& given, const LabelSettings& settings)
      : rows(given),
        padding(settings.padding),
        candidates(given, settings),
        labels(given.x.size()),
        shown(candidates.cellSize, given.x.size()) {}

  [[clang::minsize]] Vector<LabelRecord> run() && {
    Vector<SortKey> order;
    for (int row = 0; row < std::ssize(labels); row++) {
      if (!candidates.hasLabel(row)) continue;
      labels[row].priority = std::isnan(rows.priority[row]) ? -infinity : rows.priority[row];
      // Within a tier, those with the fewest places choose first.
      const int choices = std::popcount(candidates.usableOf(row, candidates.adjacent));
      order.push_back({-labels[row].priority, static_cast<double>(choices), row});
    }
    sortByKey(order);
    Vector<int> tier;
    for (std::size_t i = 0; i < order.size(); i++) {
      tier.push_back(order[i].index);
      if (i + 1 < order.size() && order[i + 1].key == order[i].key) continue;
      placeTier(tier);
      tier.clear();
    }
    constexpr int maxTidyings = 8;
    for (int round = 0; round < maxTidyings; round++) {
      const bool hasMoved = moveToPreferred(order);
      if (!showWhatFits(order) && !hasMoved) break;
    }

    Vector<LabelRecord> records(labels.size());
    for (int row = 0; row < std::ssize(labels); row++) {
      if (isShown(row)) records[row] = candidates.recordOf(row, labels[row].place);
    }
    return records;
  }

 private:
  struct Label {
    Box box;
    double priority = 0;
    /// For a label that keeps its previous position, only the places of that name.
    Places allowed = everywhere;
    int place = -1;
    /// The last pass in which a chain tried to move it.
    int triedIn = 0;
    /// The last survey that met it. The grid may list it several times.
    unsigned seenIn = 0;
    /// Whether it is part of the chain that is being tried, and so has left its box.
    bool isMoving = false;

    bool isKept() const { return allowed != everywhere; }
  };

  /// Which of some places other labels block.
  struct Survey {
    Places free = 0;
    Places blockedByOne = 0;
    /// Those that only labels of a lower priority block, or none.
    Places claimable = 0;
    std::array<int, 64> blockers;
  };

  static constexpr Places everywhere = ~Places{0};
  static constexpr std::size_t longestChain = 5;
  static constexpr int passCount = 6;

  bool isShown(int row) const { return labels[row].place >= 0; }
  bool isFar(int place) const { return (candidates.far >> place & 1) != 0; }

  [[gnu::always_inline]] static bool overlap(const Box& a, const Box& b) {
    return !simd::any(simd::as<simd::U32x4>((lanes(a.min) >= lanes(b.max)) | (lanes(b.min) >= lanes(a.max))));
  }
  /// The box that must be clear of other labels.
  [[gnu::always_inline]] Box roomOf(int row, int place) const {
    const Box box = candidates.boxOf(row, place);
    const double margin = padding - candidates.slackOf(row);
    return {toVec(lanes(box.min) - margin), toVec(lanes(box.max) + margin)};
  }

  void hide(int row) {
    if (isShown(row)) shown.remove(labels[row].box, row);
    labels[row].place = -1;
  }

  void show(int row, int place) {
    hide(row);
    labels[row].place = place;
    shown.add(labels[row].box = candidates.boxOf(row, place), row);
  }

  [[gnu::noinline]] void survey(int row, Places wanted, Survey& found) {
    Places open = candidates.usableOf(row, wanted & labels[row].allowed);
    std::array<Box, 64> rooms;
    Box all;
    forEachPlace(open, [&](int place) {
      all.include(rooms[place] = roomOf(row, place));
      for (const Box& taken : chain) open &= ~(Places{overlap(rooms[place], taken)} << place);
    });
    Places once = 0, twice = 0, firm = 0;
    const auto visit = [&](int other) {
      Label& label = labels[other];
      if (!overlap(all, label.box) || std::exchange(label.seenIn, surveyCount) == surveyCount || label.isMoving)
        return true;
      Places blocked = 0;
      forEachPlace(open, [&](int place) { blocked |= Places{overlap(rooms[place], label.box)} << place; });
      twice |= blocked & once;
      forEachPlace(blocked & ~once, [&](int place) { found.blockers[place] = other; });
      once |= blocked;
      firm |= label.priority >= labels[row].priority ? blocked : 0;
      return (twice & firm) != open;
    };
    labels[row].seenIn = ++surveyCount;
    if (open != 0) shown.forEachNear(all, visit);
    found.free = open & ~once;
    found.blockedByOne = once & ~twice;
    found.claimable = open & ~firm;
  }

  /// Of some places: one where it is plain whose label it is, or else any beside the mark, or else one whose leader
  /// line is clear of other labels.
  int preferredOf(int row, Places places) const {
    for (const Places better : {candidates.plainOf(row), candidates.adjacent}) {
      if ((places & better) != 0) return std::countr_zero(places & better);
    }
    for (Places left = places; left != 0; left &= left - 1) {
      const LabelRecord record = candidates.recordOf(row, std::countr_zero(left));
      const Box leader{lesser(record.from, record.to), greater(record.from, record.to)};
      if (shown.forEachNear(leader, [&](int other) { return other == row || !overlap(leader, labels[other].box); }))
        return std::countr_zero(left);
    }
    return std::countr_zero(places);
  }

  /// Shows the label at one of the places, by moving others if need be. Leaves the survey of those places.
  bool insert(int row, Places wanted, Survey& found) {
    survey(row, wanted, found);
    int place = found.free != 0 ? preferredOf(row, found.free) : -1;
    for (Places left = found.blockedByOne; place < 0 && left != 0 && chain.size() < longestChain; left &= left - 1) {
      const int tried = std::countr_zero(left), other = found.blockers[tried];
      Label& blocker = labels[other];
      if (std::exchange(blocker.triedIn, pass) == pass) continue;
      // No label gets a leader line to make room, unless it may have had one before.
      const bool mayGoFar = blocker.isKept() || isFar(blocker.place);
      blocker.isMoving = true;
      chain.push_back(candidates.boxOf(row, tried));
      if (Survey next; insert(other, mayGoFar ? everywhere : candidates.adjacent, next)) place = tried;
      chain.pop_back();
      blocker.isMoving = false;
    }
    if (place >= 0) show(row, place);
    return place >= 0;
  }

  /// Lets a hidden label replace one that is its equal, at random. Returns the label that is hidden afterwards.
  int swapIn(int row, const Survey& found) {
    Places swaps = 0;
    forEachPlace(found.blockedByOne, [&](int place) {
      const Label& blocker = labels[found.blockers[place]];
      const bool addsLeader = isFar(place) && !isFar(blocker.place);
      swaps |= Places{blocker.priority == labels[row].priority && !blocker.isKept() && !addsLeader} << place;
    });
    if (swaps == 0 || labels[row].isKept()) return row;
    for (auto skipped = hashToBits(pass, row) % std::popcount(swaps); skipped > 0; skipped--) swaps &= swaps - 1;
    const int place = std::countr_zero(swaps);
    hide(found.blockers[place]);
    show(row, place);
    return found.blockers[place];
  }

  /// Shows what it can of the hidden labels, and leaves the rest in the list.
  void search(Vector<int>& hidden, Places wanted, int passes) {
    Survey found;
    for (bool hasChanged = true; hasChanged && passes-- > 0;) {
      pass++;
      hasChanged = false;
      std::size_t left = 0;
      for (const int row : hidden) {
        const int unplaced = insert(row, wanted, found) ? -1 : (passes > 0 ? swapIn(row, found) : row);
        hasChanged |= unplaced != row;
        if (unplaced >= 0) hidden[left++] = unplaced;
      }
      hidden.resize(left);
    }
  }

  void placeAll(Vector<int>& hidden) {
    Survey found;
    std::size_t left = 0;
    for (const int row : hidden) {
      survey(row, candidates.exact, found);
      if (found.free != 0) show(row, preferredOf(row, found.free));
      if (found.free == 0) hidden[left++] = row;
    }
    hidden.resize(left);
    search(hidden, candidates.adjacent, passCount);
    for (const Places ring : candidates.rings) {
      if (ring != 0) search(hidden, ring, 1);
    }
    if (candidates.far != 0) search(hidden, everywhere, passCount);
  }

  void placeTier(std::span<const int> tier) {
    Vector<int> hidden;
    for (const int row : tier) {
      if (rows.previous[row] < 0) continue;
      labels[row].allowed = candidates.placesNamed(rows.previous[row]);
      hidden.push_back(row);
    }
    if (!hidden.empty()) placeAll(hidden);
    hidden.clear();
    for (const int row : tier) {
      if (isShown(row)) continue;
      labels[row].allowed = everywhere;
      hidden.push_back(row);
    }
    placeAll(hidden);
  }

  /// The search leaves labels wherever it last needed them.
  bool moveToPreferred(std::span<const SortKey> order) {
    bool hasMoved = false;
    Survey found;
    for (const SortKey& entry : order) {
      const int row = entry.index, from = labels[row].place;
      if (from < 0) continue;
      if (!isFar(from) && from == preferredOf(row, candidates.usableOf(row, candidates.adjacent & labels[row].allowed)))
        continue;
      survey(row, isFar(from) ? everywhere : candidates.adjacent, found);
      const int to = preferredOf(row, found.free | Places{1} << from);
      if (to != from) show(row, to);
      hasMoved |= to != from;
    }
    return hasMoved;
  }

  /// Shows each hidden label that has a place which is free, or which only labels of a lower priority block. Those come
  /// later in the order, and so get their own turn.
  bool showWhatFits(std::span<const SortKey> order) {
    bool hasShown = false;
    Survey found;
    Vector<int> evicted;
    for (const SortKey& entry : order) {
      const int row = entry.index;
      if (isShown(row)) continue;
      labels[row].allowed = everywhere;
      survey(row, everywhere, found);
      if (found.claimable == 0) continue;
      const int place = preferredOf(row, found.free != 0 ? found.free : found.claimable);
      const Box room = roomOf(row, place);
      evicted.clear();
      shown.forEachNear(room, [&](int other) {
        if (overlap(room, labels[other].box)) evicted.push_back(other);
        return true;
      });
      for (const int other : evicted) hide(other);
      show(row, place);
      hasShown = true;
    }
    return hasShown;
  }

  const LabelRows& rows;
  double padding;
  Candidates candidates;
  Vector<Label> labels;
  CellGrid shown;
  /// The boxes that the labels of the chain being tried would take.
  Vector<Box> chain;
  int pass = 0;
  unsigned surveyCount = 0;
};

}  // namespace

Vector<LabelRecord> placeLabels(const LabelRows& rows, const LabelSettings& settings) {
  return Labeller(rows, settings).run();
}

}  // namespace hitmask
