#include <catch2/catch_test_macros.hpp>

#include "2d/mask/paint.hpp"
#include "2d/mask/scan.hpp"
#include "support/random.hpp"
#include "support/reference.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

void checkLevels(const Mask& mask) {
  const Mask::Summary& summary = mask.summary();
  for (int level = 1; level <= summary.topLevel; level++) {
    const Strips& cells = summary.levels[level];
    std::vector<int> solid(static_cast<std::size_t>(16) * cells.count * cells.height);
    forEachSolid(mask, [&](int x, int y) { solid[(y >> level) * 16 * cells.count + (x >> level)]++; });
    bool agrees = true;
    for (int y = 0; y < cells.height; y++) {
      for (int x = 0; x < 16 * cells.count; x++) {
        const Word word = cells[x >> 4][y] >> (x & 15);
        const int count = solid[y * 16 * cells.count + x];
        agrees &= ((word & 1) != 0) == (count > 0) && ((word >> 16 & 1) != 0) == (count == 1 << 2 * level);
      }
    }
    CAPTURE(level);
    REQUIRE(agrees);
  }
}

void checkBounds(const Mask& mask, bool asksForTight) {
  PixelRect tight = PixelRect::none();
  int count = 0;
  bool rowsHoldAll = true;
  Vec sum(0);
  forEachSolid(mask, [&](int x, int y) {
    tight = tight | PixelRect{{x, x + 1}, {y, y + 1}};
    rowsHoldAll &= mask.summary().solidRows[x >> 5].contains(y);
    sum += Vec(x, y) + 0.5;
    count++;
  });
  REQUIRE(rowsHoldAll);
  REQUIRE((mask.summary().solid | tight) == mask.summary().solid);
  REQUIRE(mask.count() == count);
  REQUIRE(centroid(mask) == (count > 0 ? std::optional(sum / static_cast<double>(count)) : std::nullopt));
  if (asksForTight) REQUIRE(mask.tightBounds() == tight);
}

/// The AABBs of the octagon and of the solid pixels themselves, under a linear map.
std::pair<Box, Box> mappedBounds(const Mask& mask, const Linear& linear) {
  Box pixels;
  forEachSolid(mask, [&](int x, int y) { pixels.include(Box{{x, y}, {x + 1, y + 1}}.mapped(linear)); });
  return {mask.summary().octagon.mapped(linear), pixels};
}

}  // namespace

TEST_CASE("the octagon touches the solid pixels on all eight sides, seeds 0 to 39") {
  for (int seed = 0; seed < 40; seed++) {
    CAPTURE(seed);
    const Mask mask = Random(seed).mask(140);
    if (mask.count() == 0) continue;
    for (const Linear& linear : {Linear(1), Linear(1, 1, 1, -1)}) {
      const auto [octagon, pixels] = mappedBounds(mask, linear);
      REQUIRE(largest(octagon.min - pixels.min) < 1e-5);
      REQUIRE(largest(octagon.max - pixels.max) < 1e-5);
    }
  }
}

TEST_CASE("the summary, count and centroid follow every edit, seeds 0 to 79") {
  for (int seed = 0; seed < 80; seed++) {
    CAPTURE(seed);
    Random random(seed);
    Mask mask = random.mask(140);
    for (int edit = 0; edit < 8; edit++) {
      checkLevels(mask);
      checkBounds(mask, random.chance(0.4));
      const auto [octagon, pixels] = mappedBounds(mask, rotationBy(random.angle()));
      REQUIRE((pixels.isEmpty() || (octagon & pixels) == pixels));
      const int x = random.whole(-20, mask.width()), y = random.whole(-20, mask.height());
      if (random.chance(0.1)) {
        invert(mask);
      } else if (random.chance(0.3)) {
        put(mask, random.mask(40), x, y);
      } else {
        fill(mask, {{x, x + random.whole(0, 70)}, {y, y + random.whole(0, 70)}}, random.chance(0.5));
      }
    }
  }
}

TEST_CASE("masks with no pixels, and the longest ones, have summaries") {
  for (const auto [width, height] : {std::pair{0, 0}, {0, 9}, {9, 0}, {maxMaskSide, 2}, {2, maxMaskSide}}) {
    Mask mask(width, height);
    invert(mask);
    checkBounds(mask, true);
  }
}
