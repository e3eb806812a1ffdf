#include "2d/geometry/placement.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/random.hpp"

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("direction agrees with the C library, seed 1") {
  Random random(1);
  for (int round = 0; round < 20000; round++) {
    const double angle = random.angle() * std::pow(10, random.whole(-3, 7));
    CAPTURE(angle);
    REQUIRE(largest(toVec(direction(angle)) - Vec(std::cos(angle), std::sin(angle))) < 4e-16);
  }
  for (const double angle : {1e12, -3e14, 1e15}) CHECK(std::abs(glm::length(toVec(direction(angle))) - 1) < 1e-14);
}

TEST_CASE("a quarter turn is exact") {
  const std::array<Vec, 4> axes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  for (int turns = -400; turns <= 400; turns++)
    REQUIRE(toVec(direction(turns * std::numbers::pi / 2)) == axes[turns & 3]);
  CHECK(direction(1e-300)[1] == 1e-300);
}

TEST_CASE("a pose translates, rotates, scales and shifts by its pivot, in that order") {
  const Placement placement = Placement::from(Pose{{10, 20}, std::numbers::pi / 2, {2, -3}, {1, 1}});
  CHECK(placement.apply(Vec(1, 1)) == Vec(10, 20));
  CHECK(placement.apply(Vec(2, 1)) == Vec(10, 22));
  CHECK(placement.apply(Vec(1, 2)) == Vec(13, 20));
}

TEST_CASE("a product applies the inner placement first, and keeps a zero scale, seed 2") {
  Random random(2);
  const auto any = [&] {
    return Placement::from(Pose{{random.angle(), random.angle()}, random.angle(), {random.real(1, 2), -1.5}, {1, 2}});
  };
  for (int round = 0; round < 200; round++) {
    const Placement outer = any(), inner = any(), flat = Placement::from(Pose{.rotation = 1, .scale = {0, 1}});
    REQUIRE(largest((outer * inner).apply(Vec(3, 4)) - outer.apply(inner.apply(Vec(3, 4)))) < 1e-12);
    REQUIRE((outer * flat * inner).isCollapsed());
    REQUIRE_FALSE((outer * inner).isCollapsed());
  }
  CHECK(Placement::from(Linear(0.1, 0.3, 0.7, 2.1), Vec(0)).isCollapsed());
}
