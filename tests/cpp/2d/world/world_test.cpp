#include "2d/world/world.hpp"

#include <catch2/catch_test_macros.hpp>

#include "2d/query/contact.hpp"
#include "2d/query/overlap.hpp"
#include "support/shapes.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

Shape randomShape(Random& random, double size) {
  const auto kind = static_cast<Kind>(random.whole(0, static_cast<int>(Kind::rect)));
  const auto length = [&] { return size * std::exp(random.real(-4, 1)); };
  return {kind,
          0,
          {size * random.real(-3, 3), size * random.real(-3, 3), length(), length(),
           kind == Kind::capsule ? length() : random.angle()}};
}

std::vector<std::pair<int, int>> overlappingPairs(const Bodies& bodies) {
  std::vector<std::pair<int, int>> pairs;
  for (int a = 0; a < bodies.slotCount(); a++) {
    for (int b = a + 1; b < bodies.slotCount(); b++) {
      if (!bodies.isLive(a) || !bodies.isLive(b) || (bodies.marks[a] & bodies.marks[b] & Bodies::isStatic) != 0)
        continue;
      if (overlaps(bodies.placed(a), bodies.placed(b))) pairs.emplace_back(a, b);
    }
  }
  return pairs;
}

std::vector<std::pair<int, int>> detected(World& world) {
  world.detect();
  std::vector<std::pair<int, int>> pairs;
  for (const auto [a, b] : world.pairs.current) pairs.emplace_back(a, b);
  return pairs;
}

}  // namespace

TEST_CASE("the float32 tests never contradict the exact one near a touch, seeds 0 to 5999") {
  int hits = 0;
  for (int seed = 0; seed < 6000; seed++) {
    CAPTURE(seed);
    Random random(seed);
    const double size = std::exp(random.real(-10, 15));
    const Vec place = Vec(size * std::exp(random.real(0, 18)));
    World world(IndexKind::grid, static_cast<Bounds>(seed % 6), defaultMaxPairs);
    Bodies& bodies = world.bodies;
    for (const double scale : {1.0, std::exp(random.real(-5, 0))}) {
      const int index = bodies.add({randomShape(random, size * scale)}, place, random.angle(), {});
      bodies[index].position += place - ShapeView(bodies.placed(index), Vec(0)).box().centre();
      bodies.noteMove(index);
    }
    const std::optional<Contact> found = contact(bodies.placed(0), bodies.placed(1));
    if (!found) continue;
    bodies[1].position += found->normal * (found->depth + random.sign() * size * std::exp(random.real(-20, -5)));
    bodies.noteMove(1);
    REQUIRE(detected(world) == overlappingPairs(bodies));
    hits += static_cast<int>(world.pairs.current.size());
  }
  CHECK(hits > 500);
}

TEST_CASE("a world agrees with brute force as bodies come, go, move and settle, seeds 0 to 9") {
  for (int seed = 0; seed < 10; seed++) {
    Random random(seed);
    World world(static_cast<IndexKind>(seed % 5), static_cast<Bounds>(seed % 6), defaultMaxPairs);
    for (int frame = 0; frame < 25; frame++) {
      CAPTURE(seed, frame);
      for (int left = frame == 0 ? 90 : 2; left > 0; left--) {
        world.bodies.add({randomShape(random, 2)}, randomPoint(random, false) * 8.0, 0,
                         {.isStatic = random.chance(0.6)});
      }
      const int leaver = random.whole(0, 89);
      if (world.bodies.isLive(leaver)) world.remove(leaver);
      std::vector<double> xs(random.whole(0, frame % 8 == 7 ? 150 : 9));
      for (double& x : xs) x = random.real(-32, 32);
      REQUIRE(world.bodies.setPoses({xs, {}, xs}));
      REQUIRE(detected(world) == overlappingPairs(world.bodies));
    }
  }
}
