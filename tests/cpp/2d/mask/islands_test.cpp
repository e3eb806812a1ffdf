#include "2d/mask/islands.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "support/random.hpp"
#include "support/reference.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("islands are what a flood fill finds, in reading order, seeds 0 to 149") {
  for (int seed = 0; seed < 150; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Mask mask = seed % 3 == 0 ? maskOf(70, 30, [&](int, int) { return random.chance(0.38); }) : random.mask(70);
    const Vector<MaskPart> parts = islands(mask);
    std::set<std::pair<int, int>> seen;
    std::size_t found = 0;
    forEachSolid(mask, [&](int firstX, int firstY) {
      if (seen.contains({firstX, firstY})) return;
      std::set<std::pair<int, int>> island;
      PixelRect box = PixelRect::none();
      for (std::vector<std::pair<int, int>> open{{firstX, firstY}}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        if (!mask.get(x, y) || !island.emplace(x, y).second) continue;
        box = box | PixelRect{{x, x + 1}, {y, y + 1}};
        for (int around = 0; around < 9; around++) open.emplace_back(x + around % 3 - 1, y + around / 3 - 1);
      }
      seen.insert(island.begin(), island.end());

      REQUIRE(found < parts.size());
      const MaskPart& part = parts[found++];
      REQUIRE(part.mask.frame().shifted(part.x, part.y) == box);
      REQUIRE(picture(part.mask) == picture(box.x.size(), box.y.size(),
                                            [&](int x, int y) { return island.contains({part.x + x, part.y + y}); }));
    });
    REQUIRE(found == parts.size());
  }
}
