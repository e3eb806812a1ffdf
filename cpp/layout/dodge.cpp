#include "layout/dodge.hpp"

#include <numeric>

#include "layout/interval_tree_order.hpp"
#include "layout/neighbourhood.hpp"
#include "layout/offset_tree.hpp"

// The algorithm is that of Method::swarm. But where the data has ties, the last bit of one height decides which side a
// later dot takes. So each final height is chosen with Observable Plot's own arithmetic and tie-breaking.
namespace hitmask {
namespace {

/// Plot lets dots overlap by this much.
constexpr double slack = 1e-6;
/// Places this close together are candidates for the same spot.
constexpr double sameSpot = 4 * slack;

class Dodger {
 public:
  Dodger(std::span<const Item> all, bool isOneSided, double leastGap)
      : circles(all),
        sides{isOneSided ? Side::positive : Side::both, leastGap},
        padding(leastGap),
        heights(all.size()) {}

  Vector<double> run() && {
    Vector<int> waiting(circles.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    Neighbourhood neighbourhood(circles, waiting, sides, padding, slack);
    if (neighbourhood.isWorthwhile()) {
      for (const int item : waiting) {
        const Vec offsets = neighbourhood.offsetsOf(item);
        keepNear(neighbourhood.blockers(), offsets);
        neighbourhood.add(item, chooseHeight(item, offsets));
      }
    } else {
      runInGrid(waiting);
    }
    return std::move(heights);
  }

 private:
  [[clang::minsize]] void runInGrid(std::span<const int> waiting) {
    PlacedGrid placed(circles, 0, padding, slack);
    OffsetTree offsetTree(circles, waiting, sides, placed, false);
    Vector<Blocker> blockers;
    for (const int item : waiting) {
      const Item& circle = circles[item];
      const Vec offsets = offsetTree.take(item, sameSpot);
      const double rest = sides.restHeightOf(circle), least = lesser(offsets[0], offsets[1]);
      blockers.clear();
      for (const double height : {rest + least, rest - least}) {
        for (const PlacedGrid::Entry* entry :
             placed.near(circle.box().shifted({circle.value, height}).grown({0, 4 * sameSpot}))) {
          const Outline& other = entry->outline;
          const double across = circle.value - other.position.x, radii = padding + (circle.radius + other.radius);
          const double half = std::sqrt(radii * radii - across * across), middle = other.position.y - rest;
          blockers.push_back({{middle - half, middle + half}, entry->item});
        }
      }
      keepNear(blockers, offsets);
      placed.add(circle.outlineAt(chooseHeight(item, offsets)), item);
    }
  }

  /// Fills `neighbours` with the blockers that come close to the lesser offset, above or below the rest height.
  [[gnu::noinline]] void keepNear(std::span<const Blocker> blockers, Vec offsets) {
    const double least = lesser(offsets[0], offsets[1]);
    neighbours.clear();
    for (const Blocker& blocker : blockers) {
      const auto [from, to] = blocker.offsets;
      if (std::abs(std::abs(from + to) - 2 * least) <= to - from + 4 * sameSpot + 1e-14 * least)
        neighbours.push_back(blocker);
    }
  }

  /// Among the places near the lesser offset where the dot touches a neighbour, picks the one that Plot would. Stores
  /// and returns the height.
  [[gnu::noinline]] double chooseHeight(int item, Vec offsets) {
    const double least = lesser(offsets[0], offsets[1]);
    double best = offsets[1] < offsets[0] ? -least : least;
    int bestBeside = -1;
    for (const Blocker& neighbour : neighbours) {
      for (const double offset : {neighbour.offsets.min, neighbour.offsets.max}) {
        if (least == 0 || std::abs(std::abs(offset) - least) > sameSpot || !isAllowed(offset)) continue;
        if (bestBeside >= 0 && !isPreferred(item, offset, neighbour.item, best, bestBeside)) continue;
        best = offset;
        bestBeside = neighbour.item;
      }
    }
    return heights[item] = best + sides.restHeightOf(circles[item]);
  }

  bool isAllowed(double offset) const {
    const auto blocks = [&](const Blocker& other) {
      return other.offsets.min + slack < offset && offset < other.offsets.max - slack;
    };
    return (offset >= 0 || sides.side == Side::both) && std::ranges::none_of(neighbours, blocks);
  }

  bool isPreferred(int item, double offset, int beside, double other, int otherBeside) {
    if (std::abs(offset) != std::abs(other)) return std::abs(offset) < std::abs(other);
    if (beside == otherBeside) return offset < other;
    if (sides.side != Side::both) return false;
    // The interval tree is built lazily, since data without ties never gets here.
    while (order.count() < item) {
      const Item& earlier = circles[order.count()];
      order.add({earlier.value - earlier.radius, earlier.value + earlier.radius});
    }
    return order.comesBefore(beside, otherBeside, circles[item].value - circles[item].radius - padding);
  }

  std::span<const Item> circles;
  Sides sides;
  double padding;
  Vector<double> heights;
  IntervalTreeOrder order;
  Vector<Blocker> neighbours;
};

}  // namespace

Vector<double> dodge(std::span<const Item> circles, bool isOneSided, double padding) {
  return Dodger(circles, isOneSided, padding).run();
}

}  // namespace hitmask
