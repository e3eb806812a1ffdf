#include "spatial/pair_grid.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/random.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

using Pairs = std::vector<std::pair<int, int>>;

struct Collector final : PairSink {
  Pairs found;

  void take(std::span<const IndexPair> pairs) override {
    for (const auto [a, b] : pairs) found.emplace_back(std::min(a, b), std::max(a, b));
  }
};

/// Even sizes or wild ones; in a square, along a line or on one spot; some far off, some on a lattice, some empty.
Box randomBox(Random& random, int style) {
  const Vec spread = style % 4 == 0 ? Vec(0) : Vec(200, style % 4 == 1 ? 0 : 200);
  const double scale = style % 3 == 0 ? std::exp(random.real(-3, 5)) : 6;
  Vec corner = Vec{random.real(-1, 1), random.real(-1, 1)} * spread + (random.chance(0.2) ? 1e14 : 0);
  Vec size = style % 7 == 0 ? Vec(0) : Vec{random.real(), random.real()} * scale;
  if (style % 5 == 0) std::tie(corner, size) = std::pair(glm::floor(corner / 8.0) * 8.0, glm::ceil(size / 8.0) * 8.0);
  return random.chance(0.02) ? Box() : Box{corner, corner + size};
}

}  // namespace

TEST_CASE("the grid finds each meeting pair once, seeds 0 to 419") {
  for (int seed = 0; seed < 420; seed++) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<Box> boxes(random.whole(0, 300));
    for (Box& box : boxes) box = randomBox(random, seed);
    Pairs expected;
    for (int a = 0; a < std::ssize(boxes); a++) {
      for (int b = a + 1; b < std::ssize(boxes); b++) {
        if (!(boxes[a] & boxes[b]).isEmpty()) expected.emplace_back(a, b);
      }
    }
    Collector collector;
    findMeetingPairs(boxes, collector);
    std::ranges::sort(collector.found);
    REQUIRE(collector.found == expected);
  }
}
