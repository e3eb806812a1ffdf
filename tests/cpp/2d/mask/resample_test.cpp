#include "2d/mask/resample.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "support/random.hpp"
#include "support/reference.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("downsample is solid exactly where it holds part of a solid pixel, seeds 0 to 199") {
  for (int seed = 0; seed < 200; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Mask mask = random.mask(100);
    const int tenths = seed % 2 == 0 ? 10 * random.whole(1, 40) : random.whole(10, 50);
    std::set<std::pair<int, int>> covered;
    forEachSolid(mask, [&](int x, int y) {
      for (const int down : {0, 9}) {
        for (const int across : {0, 9}) covered.emplace((10 * x + across) / tenths, (10 * y + down) / tenths);
      }
    });
    const Mask coarse = downsample(mask, tenths / 10.0);
    const auto side = [&](int pixels) { return (10 * pixels + tenths - 1) / tenths; };
    REQUIRE(coarse.pixelSize() == tenths / 10.0);
    REQUIRE(picture(coarse) ==
            picture(side(mask.width()), side(mask.height()), [&](int x, int y) { return covered.contains({x, y}); }));
  }
}

TEST_CASE("turning counterclockwise brings the top right corner to the top left, seeds 0 to 49") {
  for (int seed = 0; seed < 50; seed++) {
    const Mask mask = Random(seed).mask(80);
    REQUIRE(picture(turnCounterclockwise(mask)) ==
            picture(mask.height(), mask.width(), [&](int x, int y) { return mask.get(mask.width() - 1 - y, x); }));
  }
}
