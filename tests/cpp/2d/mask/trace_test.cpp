#include "2d/mask/trace.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/random.hpp"
#include "support/reference.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("the rings wind once around each solid pixel, and have only corners, seeds 0 to 199") {
  for (int seed = 0; seed < 200; seed++) {
    CAPTURE(seed);
    const Mask mask = Random(seed).mask(70);
    const Rings rings = trace(mask);
    // Each upward edge starts a solid stretch of its rows, and each downward edge ends one.
    std::vector<std::vector<int>> winding(mask.height(), std::vector<int>(mask.width()));
    bool alwaysTurns = true;
    int begin = 0;
    for (const int end : rings.ends) {
      const auto at = [&](int i) { return glm::ivec2(rings.points[begin + i % (end - begin)]); };
      for (int i = 0; i < end - begin; i++) {
        const glm::ivec2 from = at(i), to = at(i + 1);
        alwaysTurns &= (from.x == to.x) != (from.y == to.y) && (from.x == to.x) != (to.x == at(i + 2).x);
        for (int y = std::min(from.y, to.y); y < std::max(from.y, to.y); y++) {
          for (int x = from.x; x < mask.width(); x++) winding[y][x] += to.y < from.y ? 1 : -1;
        }
      }
      begin = end;
    }
    REQUIRE(alwaysTurns);
    REQUIRE(picture(mask) == picture(mask.width(), mask.height(), [&](int x, int y) { return winding[y][x] == 1; }));
    REQUIRE(picture(mask) == picture(mask.width(), mask.height(), [&](int x, int y) { return winding[y][x] != 0; }));
  }
}
