#include "layout/packing.hpp"

#include <catch2/catch_test_macros.hpp>

#include "layout/dodge.hpp"
#include "support/random.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

std::vector<Item> randomCircles(Random& random, int count, double width, bool isOneGroup) {
  std::vector<Item> circles(count);
  const bool isVaried = random.chance(0.6);
  for (Item& circle : circles)
    circle = {random.real(0, width), isOneGroup ? 0 : 9.0 * random.whole(0, 2),
              isVaried ? random.whole(1, 4) / 2.0 : 1};
  return circles;
}

}  // namespace

TEST_CASE("the quick ways for circles place them as the general way does, seeds 0 to 119") {
  for (int seed = 0; seed < 120; seed++) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<Item> circles = randomCircles(random, random.whole(0, 200), random.real(1, 60), seed % 4 != 0);
    const double band = random.real(5, 80);
    for (Item& circle : circles) {
      circle.side = static_cast<Side>(seed % 5 == 0 ? random.whole(0, 2) : seed % 3);
      circle.band = band;
    }
    std::vector<SlabShape> discs;
    for (int size = 1; size <= 4; size++) discs.emplace_back(PlacedShape{{Kind::circle, 0, {0, 0, size / 2.0}}}, false);
    std::vector<Item> shaped = circles;
    for (Item& item : shaped) item.slabShape = &discs[static_cast<int>(2 * std::exchange(item.radius, 0)) - 1];
    const PackingRules rules{.method = random.chance(0.5) ? Method::compact : Method::swarm,
                             .padding = random.whole(0, 1) / 2.0,
                             .overflow = random.chance(0.5) ? Overflow::spill : Overflow::clamp};

    const Packing quick = pack(circles, {}, rules), general = pack(shaped, {}, rules);
    REQUIRE(quick.overflowed.size() == general.overflowed.size());
    REQUIRE(
        std::ranges::equal(quick.heights, general.heights, [](double a, double b) { return std::abs(a - b) < 1e-6; }));
  }
}

TEST_CASE("dodging a tall column gives what its first part gives by the quick way, seeds 0 to 5") {
  for (int seed = 0; seed < 6; seed++) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<Item> circles = randomCircles(random, 2200, 3, true);
    for (Item& circle : circles) circle.value = std::floor(circle.value) / 2;
    const Vector<double> whole = dodge(circles, seed % 3 == 0, 1),
                         part = dodge(std::span(circles).first(400), seed % 3 == 0, 1);
    REQUIRE(std::ranges::equal(std::span(whole).first(part.size()), part));
  }
}
