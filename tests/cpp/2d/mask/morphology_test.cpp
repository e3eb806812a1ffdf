#include "2d/mask/morphology.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/random.hpp"
#include "support/reference.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("dilate and erode look at every pixel of the disc, seeds 0 to 149") {
  for (int seed = 0; seed < 150; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Mask mask = random.mask(45);
    const double radius = seed % 2 == 0 ? random.whole(0, 5) : random.real(0, 6);
    const int margin = static_cast<int>(radius);
    const auto hasNear = [&](int x, int y, bool solid) {
      bool found = false;
      for (int dy = -margin; dy <= margin; dy++) {
        for (int dx = -margin; dx <= margin; dx++) {
          found |= dx * dx + dy * dy <= radius * radius && mask.get(x + dx, y + dy) == solid;
        }
      }
      return found;
    };
    REQUIRE(picture(dilate(mask, radius)) ==
            picture(mask.width() + 2 * margin, mask.height() + 2 * margin,
                    [&](int x, int y) { return hasNear(x - margin, y - margin, true); }));
    REQUIRE(picture(erode(mask, radius)) ==
            picture(mask.width(), mask.height(), [&](int x, int y) { return !hasNear(x, y, false); }));
  }
}

TEST_CASE("a radius that is whole but for rounding counts as whole, and a vast one erodes everything") {
  CHECK(dilationMargin(0.3 / 0.1) == 3);
  CHECK(erode(maskOf(9, 9, [](int, int) { return true; }), 1e300).count() == 0);
}
