#include "2d/world/pair_index.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/random.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

using Pairs = std::vector<std::pair<int, int>>;

/// Keeps only the pairs whose boxes meet, since a broad phase may also report others.
struct Collector final : PairSink {
  explicit Collector(Boxes all) : boxes(all) {}

  void take(std::span<IndexPair> pairs) override {
    for (const auto [a, b] : pairs) {
      if (!(boxes[a] & boxes[b]).isEmpty()) found.emplace_back(std::min(a, b), std::max(a, b));
    }
  }

  Boxes boxes;
  Pairs found;
};

/// By style: similar or widely varying sizes; spread over a square, along a line or at one spot; some far from the
/// origin, some on a lattice, some empty.
Box randomBox(Random& random, int style) {
  const Vec spread = style % 4 == 0 ? Vec(0) : Vec(200, style % 4 == 1 ? 0 : 200);
  const double scale = style % 3 == 0 ? std::exp(random.real(-3, style % 2 == 0 ? 5 : 12)) : 6;
  Vec corner = Vec{random.real(-1, 1), random.real(-1, 1)} * spread + (random.chance(0.2) ? 1e14 : 0);
  Vec size = style % 7 == 0 ? Vec(0) : Vec{random.real(), random.real()} * scale;
  if (style % 13 < 3) size[random.whole(0, 1)] *= 1e-3;
  if (style % 5 == 0) std::tie(corner, size) = std::pair(glm::floor(corner / 8.0) * 8.0, glm::ceil(size / 8.0) * 8.0);
  return random.chance(0.02) ? Box() : Box{corner, corner + size};
}

}  // namespace

TEST_CASE("two indexes of any kind find each meeting pair once, seeds 0 to 419") {
  for (int seed = 0; seed < 420; seed++) {
    Random random(seed);
    std::vector<Box> boxes(random.whole(0, 300));
    std::array<std::vector<int>, 2> members;
    const double share = random.real(-0.2, 1.2);
    Pairs expected;
    for (int a = 0; a < std::ssize(boxes); a++) {
      boxes[a] = randomBox(random, seed);
      members[random.chance(share) ? 0 : 1].push_back(a);
      for (int b = 0; b < a; b++) {
        if (!(boxes[a] & boxes[b]).isEmpty()) expected.emplace_back(b, a);
      }
    }
    std::ranges::sort(expected);
    for (const IndexKind kind : {IndexKind::grid, static_cast<IndexKind>(1 + seed % 11 % 4)}) {
      CAPTURE(seed, kind);
      Collector collector(boxes);
      PairBatch batch(collector);
      const PairIndex first(kind, boxes, members[0]), second(kind, boxes, members[1]);
      first.addOwnPairs(boxes, batch);
      second.addOwnPairs(boxes, batch);
      first.addPairsWith(second, boxes, batch);
      batch.flush();
      std::ranges::sort(collector.found);
      REQUIRE(collector.found == expected);
    }
  }
}
