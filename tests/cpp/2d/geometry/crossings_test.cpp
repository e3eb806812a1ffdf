#include "2d/geometry/crossings.hpp"

#include <catch2/catch_test_macros.hpp>

#include "math/exact.hpp"
#include "support/shapes.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("the crossings between two heights are those of every pair of edges, seeds 0 to 499") {
  int total = 0;
  for (int seed = 0; seed < 500; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Rings rings = randomRings(random, 3, seed % 2 == 0);
    const double top = random.whole(-2, 1), bottom = top + 1;
    std::vector<std::array<Vec, 2>> edges;
    for (int ring = 0; ring < rings.count(); ring++) {
      for (Vec from = rings[ring].back(); const Vec to : rings[ring]) {
        const std::array ends = from.y < to.y ? std::array{from, to} : std::array{to, from};
        if (ends[0].y <= top && ends[1].y >= bottom) edges.push_back(ends);
        from = to;
      }
    }
    int expected = 0;
    for (const auto& [a, b] : edges) {
      for (const auto& [c, d] : edges)
        expected += int(compareAt(top, a, b, c, d) < 0 && compareAt(bottom, a, b, c, d) > 0);
    }
    REQUIRE(crossingsBetween(rings, top, bottom) == expected);
    total += expected;
  }
  CHECK(total > 1000);
}
