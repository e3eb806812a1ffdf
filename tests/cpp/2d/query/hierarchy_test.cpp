#include <catch2/catch_test_macros.hpp>

#include "2d/fit/convex_parts.hpp"
#include "2d/fit/cut.hpp"
#include "2d/fit/rounding_hull.hpp"
#include "2d/query/area.hpp"
#include "2d/query/fragments.hpp"
#include "2d/query/hierarchy.hpp"
#include "2d/query/overlap.hpp"
#include "shared/refine.hpp"
#include "support/shapes.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("a mask's hierarchy answers as the mask does, and its parts hold its area, seeds 0 to 59") {
  for (int seed = 0; seed < 60; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const StoredShape mask(random.mask(24));
    const PlacedShape source{mask.shape, Placement::from(Pose{.rotation = seed % 2 == 0 ? 0 : random.angle()})};
    Hierarchy hierarchy(source, static_cast<Volume>(seed % 4), seed % 7);
    for (int round = 0; round < 30; round++) {
      const Vec at = randomPoint(random, round % 2 == 0) * 6.0;
      const PlacedShape probe{Shape::upright({at, at + 1.0})};
      Budget budget(infinity, infinity);
      REQUIRE(refine<Hierarchy>({&hierarchy, {}}, {nullptr, probe}, budget) == overlaps(source, probe));
    }
    const Rings parts = convexParts(fragmentsOf(source, RoundingHull::coarse, 40), 3);
    REQUIRE(summedArea(parts) >= area(source) * (1 - 1e-12));
  }
}
