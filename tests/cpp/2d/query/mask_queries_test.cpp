#include "2d/query/mask_queries.hpp"

#include <catch2/catch_test_macros.hpp>

#include "2d/query/raster.hpp"
#include "support/reference.hpp"
#include "support/shapes.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("bounds, area and contains follow the placed pixels, seeds 0 to 299") {
  for (int seed = 0; seed < 300; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const Mask mask = random.mask(random.side(70), 20, seed % 2 == 0 ? 1 : 0.3);
    const Pose pose{{5, -9},
                    seed % 3 == 0 ? random.quarterTurns() : random.angle(),
                    {random.real(0.2, 3) * random.sign(), 1.5},
                    {3, 8}};
    const PlacedMask shape(mask, Placement::from(pose));

    Box expected;
    bool holdsCorners = true;
    forEachSolid(mask, [&](int x, int y) {
      for (const Vec corner : cornersOf(shape.placement, x, y)) {
        expected.include(corner);
        holdsCorners &= contains(shape, corner);
      }
    });
    REQUIRE(holdsCorners);
    const double unit = std::abs(pose.scale.x) * 1.5 * mask.pixelSize() * mask.pixelSize();
    REQUIRE(std::abs(area(shape) - mask.count() * unit) < 1e-9);

    const Box tight = tightBounds(shape);
    REQUIRE(tight.isEmpty() == (mask.count() == 0));
    if (!tight.isEmpty()) {
      REQUIRE(largest(tight.min - expected.min) + largest(tight.max - expected.max) < 1e-12);
    }
    for (int probe = 0; probe < 50; probe++) {
      const glm::ivec2 pixel{random.whole(-2, mask.width() + 1), random.whole(-2, 21)};
      const Vec inside = Vec(pixel) + Vec{random.chance(0.5) ? 1e-8 : 0.5, random.chance(0.5) ? 1 - 1e-8 : 0.5};
      REQUIRE(contains(shape, shape.placement.apply(inside)) == mask.get(pixel.x, pixel.y));
    }
  }
}

TEST_CASE("the reached cells of an image hold all that the other mask overlaps, seeds 0 to 199") {
  const Mask image = maskOf(50, 30, [](int, int) { return true; });
  for (int seed = 0; seed < 200; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const StoredShape other(random.mask(20));
    const Placement placement = Placement::from(Pose{.rotation = random.angle(), .pivot = {25, 15}});
    const PlacedShape b{other.shape, Placement::shift({random.real(-30, 20), random.real(-30, 20)})};
    const PixelRect reached = reachedCells(placement * Placement::from(Pose{.scale = {50, 30}}), image.frame(), b);
    REQUIRE(std::max(reached.x.size(), reached.y.size()) <= 31);
    if (const auto kept = overlappedPixels(PlacedMask(image, placement), ShapeView(b, Vec(0)).placedMask())) {
      REQUIRE((kept->mask.frame().shifted(kept->x, kept->y) | reached) == reached);
    }
  }
}
